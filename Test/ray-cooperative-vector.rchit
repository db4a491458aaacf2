// args: -V --target-env vulkan1.3
// expect: silent
// has: OpCooperativeVectorMatrixMulNV
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) readonly buffer Weights { float16_t weights[]; };
layout(location = 0) rayPayloadInEXT vec4 colour;
hitAttributeEXT vec2 where;
void main() {
  coopvecNV<float16_t, 4> features = coopvecNV<float16_t, 4>(where.x, where.y, gl_HitTEXT, 1.0), shaded;
  coopVecMatMulNV(shaded, features, gl_ComponentTypeFloat16NV, weights, 0, gl_ComponentTypeFloat16NV, 4, 4,
                  gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 16);
  colour = vec4(shaded[0], shaded[1], shaded[2], shaded[3]);
}
