// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCapability CooperativeMatrixDecodeVectorNV
// has: OpExtension "SPV_NV_cooperative_matrix_decode_vector"
// has: (?s)(?=.*OpName (%\d+) "one\b)(?=.*OpName (%\d+) "two\b).*DecodeFunc\|DecodeVectorFunc \1 \2$
// why: The vector decode function follows the scalar one.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_matrix_decode_vector : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { uint data[]; };
layout(buffer_reference, buffer_reference_align = 4) buffer Block { uint halves; };
float one(const in Block b, const in uint block[2], const in uint within[2]) {
  return unpackHalf2x16(b.halves)[within[1]];
}
vec2 two(const in Block b, const in uint block[2], const in uint within[2]) { return unpackHalf2x16(b.halves); }
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
  coopMatLoadTensorNV(m, data, 0, setTensorLayoutBlockSizeNV(createTensorLayoutNV(2), 1, 2), one, two);
  coopMatStore(m, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
