// args: -V --target-env vulkan1.3 -fpermissive
// expect: error
// why: Mistakes in matrix shapes, and those that upstream refuses too, stay errors.
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) readonly buffer In { float given; };
layout(binding = 1, r32f) writeonly uniform image2D picture;
void main() {
  given = 1;  // reports: NotWritable
  imageLoad(picture, ivec2(0));  // reports: ReadOfWriteOnly
  layout(binding = 2) float local;  // reports: QualifierNotAllowed
  coopmat<float, gl_ScopeSubgroup, 0, 16, gl_MatrixUseA> empty;  // reports: ExtentOutOfRange
  coopmat<float, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA> a = coopmat<float, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA>(1);
  coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseB> b = coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseB>(1);
  coopMatMulAdd(a, b, coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator>(0));  // reports: MulAddShapes
}
