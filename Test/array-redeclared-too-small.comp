// args: -V --target-env vulkan1.3
// expect: error 9
// says: index|size
#version 460
layout(local_size_x = 1) in;
void main() {
  float a[];
  a[4] = 1.0;
  float a[4];
}
// upstream: accepts `RedeclaredTooShort` at `float a\[4\]`: GLSL forbids a length that an earlier index exceeds
