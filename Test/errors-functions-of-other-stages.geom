// args: -V
// expect: error
// says: a bias exists only in compute, fragment, task and mesh shaders
#version 460
layout(points) in;
layout(points, max_vertices = 1) out;
layout(binding = 0) uniform sampler2D plain;
void main() {
  dFdx(1.0);  // reports: WrongStage
  texture(plain, vec2(0), 1.0);  // reports: WrongStage
  textureQueryLod(plain, vec2(0));  // reports: WrongStage
  groupMemoryBarrier();  // reports: WrongStage
  EndStreamPrimitive(-1);  // reports: ExtentOutOfRange
}
