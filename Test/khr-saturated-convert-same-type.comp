// args: -V --target-env vulkan1.3
// expect: valid
// why: The result type is constructible from the value type.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_float_e4m3 : require
layout(local_size_x = 32) in;
void main() {
    coopmat<floate4m3_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> e,f; saturatedConvertEXT(e,f);
}
// upstream: refuses `second parameter must not have` at `saturatedConvertEXT\(`: SPIR-V can saturate a conversion from an 8-bit float
