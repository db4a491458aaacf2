// args: -V
// expect: error
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_null_initializer : require
layout(constant_id = 0) const int kCount = 2;
layout(buffer_reference) buffer Node { int value; };
struct Pair { int a; int b; };
void main() {
  float a = float(Pair(1, 2));  // reports: BadConstructorArgument
  Pair b = Pair(1);  // reports: ConstructorCount
  int c[2] = {1, 2, 3};  // reports: ConstructorCount
  vec2 d = vec2(1, 2, 3);  // reports: UnusedConstructorArgument
  mat3 e = mat3(mat2(1), vec4(1), 1);  // reports: MatrixArgumentNotAlone
  vec4 f = vec4(1, 2);  // reports: MissingComponents
  int g[kCount] = int[kCount](1, 2);  // reports: SpecializedArrayList
  Node h = {};  // reports: NoNullValue
  vec2 i = vec2();  // reports: EmptyConstructor
}
