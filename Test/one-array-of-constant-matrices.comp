// args: -V --target-env vulkan1.3
// expect: silent
// has: OpConstant %\d+ 7\n
// why: the only argument is an array, so the rule for a matrix from a matrix does not apply
#version 460
layout(binding = 0) buffer Output { float result; };
void main() {
  result = mat2[1][2](mat2[2](mat2(1, 2, 3, 4), mat2(5, 6, 7, 8)))[0][1][1][0];
}
