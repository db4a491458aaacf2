// args: -V --target-env vulkan1.2
// expect: valid
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 0 Offset 0$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 1 Offset 16$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 2 Offset 28$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 3 Offset 32$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 4 Offset 48$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 5 Offset 80$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 6 Offset 104$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 7 Offset 120$
// has: ArrayStride 8$
// has: 4 ColMajor
// has: 4 MatrixStride 16$
// has: 5 RowMajor
// has: 5 MatrixStride 8$
// why: std430 aligns an array or a struct like its contents, but a vec3 still like a vec4.
#version 460
struct Inner { vec2 x; float y; };
layout(binding = 0, std430) buffer Data {
  float a;
  vec3 b;
  float c;
  vec2 d[2];
  mat2x3 e;
  layout(row_major) mat2x3 f;
  Inner g;
  double h;
};
shared float sink;
void main() { sink = c; }
