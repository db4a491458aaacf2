// args: -V --target-env vulkan1.3
// expect: silent
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int32 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float32 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_float_e2m3 : require
#extension GL_EXT_float_e3m2 : require
#extension GL_EXT_float_mxint8 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_spec_constant_composites : require
#extension GL_EXT_subgroup_uniform_control_flow : require
#extension GL_ARM_tensors : require
#extension GL_ARM_tensors_float_e5m2 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Values { int32_t whole; float32_t narrow; float64_t wide; };
layout(binding = 1) uniform tensorARM<floate5m2_t, 1> weights;
void main() [[subgroup_uniform_control_flow]] {
  floate5m2_t weight;
  tensorReadARM(weights, uint[](whole), weight);
  wide = float(weight) + float(floate2m3_t(1.5)) + float(floate3m2_t(1.5)) + float(floatmxint8_t(1.5));
}
