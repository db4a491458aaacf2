// args: -V --target-env vulkan1.3
// upstream: refuses `required extension not requested: GL_NV_cooperative_matrix2$` at `\b\w+NV *[<(]` with `#extension +GL_NV_cooperative_matrix_decode_vector\b`: an extension turns on the one that it depends on
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix_decode_vector : require
void main() {
  createTensorLayoutNV(2);
}
