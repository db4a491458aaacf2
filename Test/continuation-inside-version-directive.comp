// args: -V --target-env vulkan1.3
// expect: valid
// why: Continued lines are joined before any directive is read, including the version directive.
#version \
460
layout(local_size_x = 32) in;
layout(binding = 0) buffer Words { uint w[]; };
void main() { w[0] = 1u; }
// upstream: refuses `^#version: compute shaders require` at `^#[a-z ]*\d*\\$`: lines are joined before directives are read
