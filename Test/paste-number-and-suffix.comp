// args: -V --target-env vulkan1.3
// expect: valid
// has: OpConstant %[0-9]+ 7331
// why: Pasting digits and a suffix gives one literal, as in the C++ preprocessor that GLSL follows.
#version 460
layout(local_size_x = 32) in;
layout(binding = 0) buffer Words { uint w[]; };
#define UNSIGNED(n) n##u
void main() { w[0] = UNSIGNED(7331); }
// upstream: refuses `'##' : not supported` at `UNSIGNED\(7331\)`: a number and a suffix paste to one token
