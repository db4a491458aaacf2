// args: -V --target-env vulkan1.2
// expect: valid
// has: 1 Offset 4$
// has: 2 Offset 8$
// has: 3 Offset 16$
// has: ArrayStride 8$
// has: OpCapability (UniformAnd)?StorageBuffer8BitAccess
// has: OpCapability StorageBuffer16BitAccess
// lacks: OpCapability (Int8|Int16|Float16)$
// why: Small vectors align to two or four of their components, and storing them needs no arithmetic capability.
#version 460
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { uint8_t a; u8vec3 b; int16_t c; f16vec3 d[]; };
void main() { d[0] = f16vec3(vec3(uvec3(b)) + float(int(c)) + float(uint(a))); }
