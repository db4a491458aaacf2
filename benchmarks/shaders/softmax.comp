// The softmax of each row of an M x N matrix, with shared memory, structs, calls and unrolled loops.
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_control_flow_attributes : require

layout(local_size_x = 32) in;
layout(constant_id = 5) const uint N = 32;

layout(binding = 0) readonly buffer Inputs { float16_t inputs[]; };
layout(binding = 1) writeonly buffer Outputs { float outputs[]; };

struct Running { float top; float sum; };
shared Running partial[32];

void absorb(inout Running into, Running other) {
  float top = max(into.top, other.top);
  into.sum = into.sum * exp(into.top - top) + other.sum * exp(other.top - top);
  into.top = top;
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  uint start = gl_WorkGroupID.y * N;
  Running own = Running(-1e30, 0);
  for (uint i = lane; i < N; i += 32) absorb(own, Running(float(inputs[start + i]), 1));
  [[unroll]] for (uint step = 16; step > 0; step /= 2) {
    partial[lane] = own;
    barrier();
    absorb(own, partial[lane ^ step]);
    barrier();
  }
  for (uint i = lane; i < N; i += 32) outputs[start + i] = exp(float(inputs[start + i]) - own.top) / own.sum;
}
