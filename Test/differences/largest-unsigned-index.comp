// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Index at word \d+ may not have a negative value` at `\[ *4294967295u *\]`: it makes a constant index signed
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  data[4294967295u] = 1;
}
