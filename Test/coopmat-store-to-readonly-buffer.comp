// args: -V --target-env vulkan1.3
// expect: error 12
// why: A matrix store writes its array, and writing to a readonly buffer is a compile-time error.
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Floats { float f[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> ones = coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(1.0);
    coopMatStore(ones, f, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: accepts `NotWritable: .* readonly` at `coopMatStore\(`: a store writes its buffer
