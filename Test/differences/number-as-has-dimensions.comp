// args: -V --target-env vulkan1.3
// upstream: refuses `^'createTensorViewNV' : no matching overloaded` at `createTensorViewNV *\( *\w+ *, *[01] *[,)]`: the type parameter takes 0 and 1, so the argument does too
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#pragma use_vulkan_memory_model
void main() {
  tensorViewNV<2, true, 1, 0> view = createTensorViewNV(2, 1, 1, 0);
}
