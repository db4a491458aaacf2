// args: -V
// expect: valid
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 0 RowMajor
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 0 MatrixStride 16$
// has: (?s)OpName (%\d+) "Data".*OpMemberDecorate \1 1 ColMajor
// has: (?s)OpName (%\d+) "Args".*OpMemberDecorate \1 1 Offset 8$
// has: DescriptorSet 2$
// has: Binding 5$
// why: Defaults hold for later blocks of their kind; a push constant block stays std430.
#version 460
layout(std140, row_major) buffer;
layout(set = 2, binding = 5) buffer Data { mat2 rows; layout(column_major) mat2 columns; };
layout(push_constant) uniform Args { float scales[2]; float bias; };
void main() { rows = columns * scales[1] + bias; }
