// The product of examples/gemm.comp, with one invocation for each element and no matrices.
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 4) const uint M = 16;
layout(constant_id = 5) const uint N = 16;
layout(constant_id = 6) const uint K = 16;

layout(binding = 0) readonly buffer Inputs { float16_t inputs[]; };  // A, then B
layout(binding = 1) writeonly buffer Product { float product[]; };

float a_at(uvec2 at) { return float(inputs[at.y * K + at.x]); }
float b_at(uvec2 at) { return float(inputs[M * K + at.y * N + at.x]); }

void main() {
  uvec2 at = gl_GlobalInvocationID.xy;
  float sum = 0;
  for (uint k = 0; k < K; ++k) sum += a_at(uvec2(k, at.y)) * b_at(uvec2(at.x, k));
  product[at.y * N + at.x] = sum;
}
