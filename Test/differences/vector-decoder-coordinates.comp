// args: -V --target-env vulkan1.3
// upstream: accepts `^CallbackParameters: coopMatLoadTensorNV .* but it is (vector<[^(]*|\w*vec\d \w+)\(.*vec\d\[` at `coopMatLoadTensorNV *\(`: the coordinates are arrays of uint; it does not check those of the function that decodes a vector
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_matrix_decode_vector : require
layout(binding = 0) buffer Data { float16_t values[]; };
layout(buffer_reference) buffer Block { float16_t scale; };
float16_t one(const in Block block, const in uint at[2], const in uint inside[2]) { return block.scale; }
vector<float16_t, 8> several(const in Block block, const in uint at[2], const in uvec4 inside[2]) {
  return vector<float16_t, 8>(block.scale);
}
void main() {
  coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> tile;
  coopMatLoadTensorNV(tile, values, 0, createTensorLayoutNV(2), one, several);
}
