// args: -V --target-env vulkan1.3
// expect: valid
// why: Upstream takes 0 and 1 for hasDimensions in the type.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
void main() {
    tensorViewNV<2,1,1,0> v=createTensorViewNV(2,true,1,0);
}
