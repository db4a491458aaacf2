// args: -V --target-env vulkan1.3
// expect: error 6
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(binding=0) buffer R{int x[][2000000000];};
void main() { x[o.i][0]=1; }
// upstream: accepts-invalid `BlockTooLarge` at `\[\]\[2000000000\]`: the array stride does not fit 32 bits
