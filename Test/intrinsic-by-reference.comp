// args: -V --target-env vulkan1.3
// expect: valid
// has: (%\d+) = OpTypePointer Workgroup[\s\S]*OpFunctionParameter \1\n
// has: OpDecorate (%\d+) NoContraction[\s\S]*\1 = OpFMul
// why: The pointer keeps the storage class of its argument, and an expression can be decorated.
#version 460
#extension GL_EXT_spirv_intrinsics : require
shared uint counter;
layout(binding = 0) buffer Data { float a, b; };
spirv_instruction(id = 234) uint add(spirv_by_reference uint memory, uint scope, uint semantics, uint value);
uint next(spirv_by_reference uint memory) { return add(memory, 2u, 0u, 1u); }
void main() { a = spirv_decorate(42)(a * b) + float(next(counter)); }
// upstream: refuses `unexpected SPIRV_DECORATE` at `= spirv_decorate\(`: it decorates only declarations
