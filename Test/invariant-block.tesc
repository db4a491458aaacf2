// args: -V --aml
// expect: silent
// has: Invariant
#version 460
layout(vertices = 3) out;
out vec4 tint[];
out vec4 tint[3];
invariant gl_out;
void main() { gl_out[gl_InvocationID].gl_Position = tint[gl_InvocationID] = gl_in[0].gl_Position; }
