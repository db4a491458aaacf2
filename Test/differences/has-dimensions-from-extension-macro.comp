// args: -V --target-env vulkan1.3
// upstream: refuses `^'createTensorViewNV' : no matching overloaded` at `createTensorViewNV *\( *\w+ *, *GL_\w+ *[,)]`: the macro of an extension is 1, which the type parameter takes, so the argument does too
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
void main() {
  createTensorViewNV(2, GL_NV_cooperative_matrix2, 1, 0);
}
