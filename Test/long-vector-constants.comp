// args: -V --target-env vulkan1.3
// expect: silent
// has: OpConstant %\d+ 45\n
// lacks: OpIMul|OpExtInst %
// why: Operators, constructors and built-in functions fold on long vectors.
#version 460
#extension GL_EXT_long_vector : require
const vector<int, 5> kSteps = vector<int, 5>(1, 2, 3, 4, -5);
const vector<int, 5> kScaled = abs(kSteps * 9);
layout(binding = 0) buffer Result { int last; };
void main() { last = kScaled[4]; }
