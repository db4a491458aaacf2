// args: -V
// expect: valid
// has: (?s)OpDecorate (%\d+) NoContraction$.*\1 = OpFMul
// has: (?s)OpDecorate (%\d+) NoContraction$.*\1 = OpFAdd
// has: (?s)OpDecorate (%\d+) NoContraction$.*\1 = OpFDiv
// lacks: (?s)OpDecorate (%\d+) NoContraction$.*\1 = OpFSub
// why: precise may qualify a member, a function's result, or a variable that is already declared.
#version 460
layout(binding = 0) readonly buffer Source { float a; float b; };
layout(binding = 1) buffer Target { precise float exact; };
layout(binding = 2) buffer Others { float loose; float rest; };
float quotient;
precise quotient;
precise float square(float x) { return x * x; }
void main() {
  exact = a + b;
  loose = a - b;
  quotient = a / b;
  rest = square(quotient);
}
