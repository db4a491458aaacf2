// args: -V --target-env vulkan1.3
// expect: valid
// lacks: OpCapability Int16
#version 460
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 1) in;
layout(binding=0) buffer B{int16_t a; uint8_t b;};
void main() { a=int16_t(b); }
