// args: -V --target-env vulkan1.1
// expect: error
#version 450
#extension GL_NV_gpu_shader5 : require
layout(binding = 0) uniform sampler2D colours;
layout(location = 0) flat in ivec2 offset;
void main() {
  int8_t small = int8_t(offset.x);
  int16_t medium = small;  // reports: TypeMismatch
  int64_t large = uint(offset.y);  // reports: TypeMismatch
  medium = 1s;  // reports: NeedsExtension
  f16mat2 matrix;  // reports: NeedsExtension
  textureGradOffset(colours, vec2(0), vec2(0), vec2(0), offset);  // reports: NotConstant
}
