// args: -V --target-env vulkan1.3
// expect: error 15
// says: constant
// why: SPIR-V needs the memory layout as a constant instruction.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Src { float src[]; };
layout(push_constant) uniform Push { uint n; float x; } pc;

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatLoad(m, src, 0, 16, int(pc.n));
}
// upstream: accepts-invalid `NotConstant: the layout` at `coopMatLoad\(`: SPIR-V needs a constant layout
