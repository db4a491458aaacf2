#version 310 es
// args: -V --target-env vulkan1.3
// expect: error
layout(location = 0) in vec4 tint;  // reports: NoDefaultPrecision
layout(location = 1) in vec4 table[2][2];  // reports: BadInterfaceType
layout(location = 5) in Block { vec4 member; };  // reports: NeedsVersion
layout(location = 0) out vec4 colours[2];
void main() {
  colours[int(tint.x)] = tint;  // reports: EsResourceIndex
}
