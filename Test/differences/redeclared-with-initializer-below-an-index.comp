// args: -V --target-env vulkan1.3
// upstream: accepts `^RedeclaredTooShort` at `(\w+) *\[ *\d* *\] *=` with `\b$1 *\[ *\] *;`: GLSL forbids a length that an earlier index exceeds, also one that an initializer gives
#version 460
void main() {
  int a[];
  a[4] = 1;
  int a[] = int[](1, 2);
}
