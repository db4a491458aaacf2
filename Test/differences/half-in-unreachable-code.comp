// args: -V --target-env vulkan1.3
// upstream: writes-invalid `16-bit floating point type requires the Float16` at `constant_id[^;]*\bbool (\w+)` with `\breturn\b[\s\S]*\b(?:float16_t|f16vec\d) *\( *$1 *\)`: it keeps the constants of unreachable code, without the capability for their type
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int n; };
layout(constant_id = 0) const bool FLAG = false;
void main() {
  if (n > 0) return; else return;
  n = int(bool(float16_t(FLAG)));
}
