// args: -V --target-env vulkan1.3
// upstream: writes-invalid `has not been defined` at `constant_id[^;]*\bbool (\w+)` with `(?:&&|\|\|) *\([^;]*\b$1\b`: it computes `&&` or `||` of specialization constants by a branch, and then takes the result for a constant
#version 460
layout(binding = 0) buffer Data { int n; };
layout(constant_id = 0) const bool FLAG = false;
void main() {
  n = int(FLAG && (FLAG || true));
}
