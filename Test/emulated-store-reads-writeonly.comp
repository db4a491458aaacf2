// args: -V --target-env vulkan1.3 --matrix-dialect=emulate --subgroup-size=8
// expect: valid
// lacks: NonReadable
// why: With an odd N a row ends inside a uint, and the emulation loads from the buffer. Upstream cannot compile this case.
// upstream: writes-invalid `VulkanMemoryModel capability must also be declared` at `coopMatStore\(coopmat<`: it omits the memory model when no variable is a matrix
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x = 8) in;
layout(constant_id = 0) const uint N = 16;
layout(binding = 1) writeonly buffer Out { uint words[]; };
void main() {
  coopMatStore(coopmat<float16_t, gl_ScopeSubgroup, 8, N, gl_MatrixUseAccumulator>(1), words, 0, 8, gl_CooperativeMatrixLayoutRowMajor);
}
