// args: -V --target-env vulkan1.3
// upstream: refuses `wrong operand types: .* uint(8|16)_t' and a right operand of type '[^']* int'` at `[-+*/%&|^]` with `#extension +GL_NV_gpu_shader5\b`: the extension converts both operands to uint
#version 460
#extension GL_NV_gpu_shader5 : require
layout(binding = 0) buffer Data { uint16_t medium; uint sum; };
void main() { sum = medium + 1; }
