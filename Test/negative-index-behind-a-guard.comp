// args: -V --target-env vulkan1.3
// expect: valid
// why: An index that only turns out to be a negative constant is no error, and must not be written as one.
#version 460
layout(constant_id = 0) const int HALO = 0;
layout(binding = 0) buffer Data { int result; };
shared int tile[4];
void main() {
  int before = -1;
  int counted = 0;
  counted -= 2;
  if (HALO > 0) result = tile[before] + tile[counted];
}
