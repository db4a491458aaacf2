// args: -V -R --amb --sbs gl_DefaultUniformBlock push_constant --sbs Table buffer --sbs Small uniform
// expect: silent
// has: OpVariable %\d+ PushConstant
#version 460
uniform float scales[2];
layout(binding = 1) uniform Table { float entries[2]; };
layout(binding = 2, std430) buffer Small { float few[2]; };
void main() { entries[0] = scales[1] + few[1]; }
