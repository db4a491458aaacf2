// args: -V --target-env vulkan1.3
// upstream: accepts `^StorageOnlyType` at `[-+*/]=`: a type that may only be stored has no arithmetic
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer B { float16_t a, b; };
void main() {
  a += b;
}
