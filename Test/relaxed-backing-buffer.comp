// args: -V -R --amb --set-block-storage gl_DefaultUniformBlock buffer --sbs Table push_constant
// expect: silent
// has: BufferBlock
// upstream: memory `^only (ours: .*: NonWritable|upstream: .*: plain)$` at `uniform float`: a uniform is not written, in whatever block
#version 460
uniform float scales[2];
layout(set = 1, binding = 1) uniform Table { float entries[2]; };
shared float sum;
void main() { sum = entries[1] + scales[1]; }
