// args: -V --target-env vulkan1.3
// upstream: writes-invalid `has not been defined` at `constant_id[^;]*\bbool (\w+)` with `\b$1 *(?:&&|\|\|) *\([^;]*[<>=]`: it branches around a comparison of specialization constants, and then takes the result for a constant
#version 460
layout(binding = 0) buffer Data { int n; };
layout(constant_id = 0) const bool FLAG = false;
layout(constant_id = 1) const int SIZE = 4;
void main() {
  n = int(FLAG || (SIZE + 1 < 3));
}
