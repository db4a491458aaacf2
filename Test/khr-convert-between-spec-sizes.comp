// args: -V --target-env vulkan1.3
// expect: valid
// why: A constructor may bridge sizes that only the pipeline decides.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
layout(constant_id = 0) const int X=16; layout(constant_id = 1) const int Y=16;
void main() {
    coopmat<float, gl_ScopeSubgroup, X, 16, gl_MatrixUseAccumulator> m; coopmat<float16_t, gl_ScopeSubgroup, Y, 16, gl_MatrixUseAccumulator> r=coopmat<float16_t, gl_ScopeSubgroup, Y, 16, gl_MatrixUseAccumulator>(m);
}
