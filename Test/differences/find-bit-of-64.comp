// args: -V --target-env vulkan1.3
// upstream: accepts `^NoMatchingOverload: no overload of 'findLSB' takes \((u?int64_t|[iu]64vec\d)\)` at `findLSB *\(`: GLSL.std.450 has this for 32 bits only
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  n = int(findLSB(int64_t(n)));
}
