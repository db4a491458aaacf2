// args: -V --target-env vulkan1.3
// upstream: accepts `^RedeclaredTooShort` at `(\w+) *\[ *\d+u? *\] *;` with `\b$1 *\[ *\]`: GLSL forbids a length that an earlier index exceeds
#version 460
shared int a[];
void f() { a[4] = 1; }
shared int a[4];
void main() {}
