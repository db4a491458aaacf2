// args: -V --target-env vulkan1.3
// upstream: refuses `^'coopMat(Load|Store)NV' : no matching overloaded` at `(\w+) *, *[^,]+,[^,]+,[^,]+\) *;` with `\b(double|u?int(8|16|64)_t|int|[ib]?vec\d|mat2|uint|float(16_t)?) +$1 *\[`: the extension takes an array of any numeric type, and upstream only some
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require
layout(binding = 0) buffer B { double numbers[]; };
void main() {
  fcoopmatNV<32, gl_ScopeSubgroup, 16, 16> m;
  coopMatLoadNV(m, numbers, 0, 16, false);
}
