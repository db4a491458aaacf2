// args: -V --target-env vulkan1.3
// expect: error 12
// says: GL_EXT_shader_64bit_indexing
// why: A 64-bit offset needs an extension.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatLoad(m, data, uint64_t(data[0]), 16, 0);
}
