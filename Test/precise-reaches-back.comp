// args: -V
// expect: valid
// has: (?s)OpDecorate (%\d+) NoContraction$.*\1 = OpFMul
// has: (?s)OpDecorate (%\d+) NoContraction$.*\1 = OpFAdd
// lacks: (?s)OpDecorate (%\d+) NoContraction$.*\1 = OpFSub
// why: precise covers every operation that feeds the variable, through other variables too, and no other.
#version 460
layout(binding = 0) readonly buffer Source { float a; float b; };
layout(binding = 1) buffer Target { float exact; float loose; };
void main() {
  float product = a * b;
  precise float sum = product + a;
  exact = sum;
  loose = a - b;
}
