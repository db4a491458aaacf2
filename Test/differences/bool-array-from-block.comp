// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Result Type does not logically match` at `\b(?:bool|bvec\d)\b[^;]*\[`: it copies an array of bools out of a block without converting them
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
layout(binding = 1) buffer B { bool flags[2]; };
void main() {
  bool copy[2] = flags;
  n = int(copy[n]);
}
