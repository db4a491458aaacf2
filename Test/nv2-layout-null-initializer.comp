// args: -V --target-env vulkan1.3
// expect: error 11
// why: A tensor layout has no null value.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_null_initializer : require
layout(local_size_x = 32) in;
void main() {
    tensorLayoutNV<2> t={}; t=setTensorLayoutDimensionNV(t,1,2);
}
// upstream: accepts-invalid `NoNullValue` at `t=\{\}`: SPIR-V has no null tensor layout
