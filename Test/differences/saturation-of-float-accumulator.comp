// args: -V --target-env vulkan1.3
// upstream: accepts `^IntegerOperandOnFloat` at `coopMatMulAdd *\(.*\bgl_MatrixOperandsSaturatingAccumulation\b`: SPIR-V has saturation only for integer matrices
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a;
coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b;
coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
void main() { c = coopMatMulAdd(a, b, c, gl_MatrixOperandsSaturatingAccumulation); }
