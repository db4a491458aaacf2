// args: -V --target-env vulkan1.1
// expect: error
#version 450
#extension GL_AMD_gpu_shader_int16 : require
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { float16_t h; int16_t s; uint16_t u; int i; };
void main() {
  i = u;  // reports: TypeMismatch
  s = i;  // reports: TypeMismatch
  h = s;  // reports: TypeMismatch
}
