// args: -V --target-env vulkan1.3
// expect: valid
// has: CooperativeMatrixLayoutsARM
// why: A layout that can only be an Arm one needs its capability.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_ARM_cooperative_matrix_layouts : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
layout(constant_id = 0) const bool L = true;
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatLoad(m, data, 0, 1, L ? gl_CooperativeMatrixLayoutRowBlockedInterleavedARM : gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM);
}
// upstream: refuses `extension not supported` at `GL_ARM_cooperative_matrix_layouts`: it lacks the extension
