// args: -V --target-env vulkan1.3
// expect: silent
// has: OpConvertFToS
// has: OpConstant %\d+ 7\n
// why: There are no matrices of integers or bools, so a matrix is converted by columns, and is computed once.
// upstream: writes-invalid `Matrix types can only be parameterized with floating-point` at `vector<int, 5>\(turn`: it converts the whole matrix to a matrix of integers
#version 460
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
layout(constant_id = 0) const int N = 4;
layout(constant_id = 1) const float SCALE = 2;
layout(binding = 0) buffer Data { mat2 turn; int results[7]; };
const vector<int, 5> kFolded = vector<int, 5>(mat2(7.5), 1);
void main() {
  results[0] = vector<int, 5>(turn *= 2, 1)[results[0]];
  results[1] = int(vector<bool, 3>(turn)[results[1]]);
  results[2] = vector<int, N>(turn)[results[2]];
  results[3] = coopvecNV<int, 4>(turn)[results[3]];
  results[4] = coopvecNV<int, 5>(mat2(3), results[4])[results[4]];
  results[5] = vector<int, 5>(mat2(SCALE), 1)[results[5]];
  results[6] = kFolded[0] + ivec4(vector<float, 1>(1), turn).w;
}
