// args: -V --target-env vulkan1.1
// expect: silent
// has: OpCapability AtomicFloat16VectorNV
// lacks: AtomicFloat16AddEXT
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_NV_shader_atomic_fp16_vector : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { f16vec2 sum; f16vec4 largest; };
layout(binding = 1, rgba16f) uniform image2D peaks;
void main() {
  atomicAdd(sum, f16vec2(1, 2));
  largest = imageAtomicMax(peaks, ivec2(gl_GlobalInvocationID), largest);
}
