// args: -V --target-env vulkan1.1
// expect: valid
// has: OpExtension "SPV_KHR_vulkan_memory_model"
// has: OpMemoryModel Logical Vulkan
// why: For SPIR-V 1.3 the memory model is an extension, and OpSelect cannot choose between matrices.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Src { float src[]; };
layout(binding = 1) writeonly buffer Dst { float dst[]; };
layout(push_constant) uniform Push { uint n; float x; } pc;

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> x, y = coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(pc.x);
    coopMatLoad(x, src, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(pc.n > 0u ? x : y, dst, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: writes-invalid `Result Type: Select` at `\? \w+ : \w+`: OpSelect does not take matrices
