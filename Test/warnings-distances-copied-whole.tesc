// args: -V --target-env vulkan1.3
// expect: warning 6
#version 460
layout(vertices = 3) out;
void main() {
  gl_out[gl_InvocationID].gl_ClipDistance = gl_in[gl_InvocationID].gl_ClipDistance;  // reports: DistancesSized DistancesSized
}
