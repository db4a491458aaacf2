#version 310 es
// args: -V --target-env vulkan1.1 -r
// expect: warning 4
#if UNDEFINED  // reports: DirectiveUndefinedName
#endif extra  // reports: ExtraTokensInDirective
layout(location = 0) out vec4 result;  // reports: NoDefaultPrecision
void main() {
  result = vec4(subgroupAdd(1));  // reports: NeedsExtension
}
