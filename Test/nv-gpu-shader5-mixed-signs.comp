// args: -V
// expect: silent
// has: OpUDiv
// upstream: refuses `wrong operand types` at `large / natural`: the extension converts both operands
// why: An operation is unsigned if either integer is, so int64_t and uint meet in uint64_t.
#version 450
#extension GL_NV_gpu_shader5 : require
layout(binding = 0) buffer Data { int64_t large; uint64_t result; uint natural; };
void main() { result = large / natural; }
