// args: -V --target-env vulkan1.3
// expect: error 16
// says: 48
// says: 80
// why: A saturating conversion needs a result that could be constructed from the value.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_float_e4m3 : require

layout(local_size_x = 32) in;

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 48, gl_MatrixUseA> wide;
    coopmat<floate4m3_t, gl_ScopeSubgroup, 16, 80, gl_MatrixUseA> narrow;
    saturatedConvertEXT(narrow, wide);
}
// upstream: accepts-invalid `BadMatrixConversion` at `saturatedConvertEXT\(`: a conversion keeps the shape
