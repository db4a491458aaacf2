// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Invalid OpSpecConstantOp opcode: 15[45]$` at `constant_id[\s\S]*[=!]=`: OpAny and OpAll are no specialization operations
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
layout(constant_id = 0) const int K = 1;
void main() {
  n = int(ivec2(K) == ivec2(1));
}
