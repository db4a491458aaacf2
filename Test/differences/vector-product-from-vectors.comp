// args: -V --target-env vulkan1.3
// upstream: refuses `^'coopVec(MatMul(Add)?|OuterProductAccumulate)NV' : no matching overloaded` at `, *(\w+) *,` with `\b\w*vec\d +$1 *\[`: the array only gives an address, so its elements may be vectors
#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer B { f16vec4 weights[]; };
const int HALF = gl_ComponentTypeFloat16NV;
void main() {
  coopvecNV<float16_t, 4> v;
  coopVecMatMulNV(v, v, HALF, weights, 0, HALF, 4, 4, 0, false, 16);
}
