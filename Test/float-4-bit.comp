// args: -V --target-env vulkan1.3
// expect: valid
// has: OpExtension "SPV_EXT_ocp_microscaling_types"
// has: OpCapability Float4EXT
// has: OpCapability Float8UnsignedE8M0EXT
// has: OpCapability BitcastExtractEXT
// has: OpTypeFloat 4 Float4E2M1EXT$
// has: OpTypeFloat 8 Float8UnsignedE8M0EXT$
// lacks: Float6EXT|MXInt8EXT
// why: A 4-bit float is taken from the bits of a byte and converted; its scale can lie in a buffer.
#version 460
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_float_ue8m0 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
layout(binding = 0) buffer Data { vec2 pair; float high; floatue8m0_t scale; uint8_t bits; };
void main() {
  pair = vec2(unpackFloat2xfe2m1EXT(bits)) * float(scale);
  high = float(bitcastExtractfe2m1EXT(bits, 4u));
}
