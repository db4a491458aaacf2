// args: -V --target-env vulkan1.3
// expect: error
#version 460
layout(vertices = 3) out;
layout(location = 0) in vec4 given[3];  // reports: VertexCountMismatch
layout(location = 0) out vec4 made[];
void main() {
  made[0] = made[1];  // reports: OtherVertexOutput
  gl_Position = vec4(0);  // reports: MemberOfOut
}
