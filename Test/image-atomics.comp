// args: -V --target-env vulkan1.3
// expect: valid
// has: OpImageTexelPointer
// has: OpAtomicSMin
// has: OpAtomicCompareExchange
// has: OpAtomicFAddEXT
// has: OpAtomicFMaxEXT
// has: OpAtomicUMax
// has: Int64ImageEXT
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_EXT_shader_image_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(binding = 0, r32i) uniform iimage2D counts;
layout(binding = 1, r32f) uniform image1D sums;
layout(binding = 2, r64ui) uniform u64imageBuffer wide;
void main() {
  int old = imageAtomicMin(counts, ivec2(0), 1);
  imageAtomicCompSwap(counts, ivec2(1), old, 2, gl_ScopeDevice, gl_StorageSemanticsImage, gl_SemanticsRelease, 0, 0);
  imageAtomicMax(sums, 0, imageAtomicAdd(sums, 1, 0.5));
  imageAtomicMax(wide, 0, 1ul);
}
