// args: -V --target-env vulkan1.3
// expect: error 16
// says: accumulator
// why: An argument must have the use that the parameter declares.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };

float first(coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m) { return m[0]; }

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
    dst[0] = first(c);
}
// upstream: accepts-invalid `NoMatchingOverload` at `first\(c\)`: the argument has another use than the parameter
