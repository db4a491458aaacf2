// args: -V --target-env vulkan1.2
// expect: valid
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 0 Offset 0$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 1 Offset 4$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 2 Offset 16$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 3 Offset 20$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 4 Offset 36$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 5 Offset 60$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 6 Offset 84$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 7 Offset 96$
// has: ArrayStride 8$
// has: 4 ColMajor
// has: 4 MatrixStride 12$
// has: 5 RowMajor
// has: 5 MatrixStride 8$
// why: The scalar layout aligns everything like its largest scalar.
#version 460
#extension GL_EXT_scalar_block_layout : require
struct Inner { vec2 x; float y; };
layout(binding = 0, scalar) buffer Data {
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
