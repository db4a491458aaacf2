// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCapability CooperativeMatrixKHR
// has: OpExtension "SPV_KHR_cooperative_matrix"
// has: OpMemoryModel Logical Vulkan
// lacks: Decorate .* Coherent
// why: Any use of a matrix, even with no matrix variable, switches the module to the Vulkan memory model.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };

layout(binding = 2) coherent buffer Flag { uint done; };

void main() {
    done = 1u;
    coopMatStore(coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(0.0), dst, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: writes-invalid `VulkanMemoryModel capability must also` at `GL_KHR_cooperative_matrix`: matrices need the Vulkan memory model
