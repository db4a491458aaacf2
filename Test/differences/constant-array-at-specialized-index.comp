// args: -V --target-env vulkan1.3
// upstream: writes-invalid `has not been defined` at `\bconst\b[^;]*= *\w+ *\[ *(\w+) *\]` with `constant_id[^;]*\b$1\b`: it computes a global constant inside a function
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
layout(constant_id = 0) const int I = 1;
const int LIST[2] = {1, 2};
const int CHOSEN = LIST[I];
void main() {
  data[0] = uint(CHOSEN);
}
