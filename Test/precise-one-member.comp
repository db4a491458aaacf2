// args: -V
// expect: silent
// has: OpDecorate (%\d+) NoContraction[\s\S]*\1 = OpFSub
// lacks: OpDecorate (%\d+) NoContraction[\s\S]*\1 = OpFDiv
// why: precise on the name of a member leaves the other members of its block alone.
#version 460
layout(binding = 0) buffer Data { float a; float b; float exact; float rest; };
precise exact;
void main() {
  exact = a - b;
  rest = a / b;
}
