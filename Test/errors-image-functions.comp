// args: -V
// expect: error
#version 460
layout(binding = 0) uniform sampler2D plain;
layout(binding = 1) uniform texture2D bare;
layout(binding = 2, rgba8i) uniform readonly iimage2D source;
layout(binding = 3, rgba8i) uniform iimage2D wide;
layout(binding = 4) uniform writeonly image2D target;
layout(binding = 5) uniform sampler2DRect rectangle;  // reports: RectangleTexture
void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID);
  texture(bare, vec2(0));  // reports: BadImageArgument
  texture(plain, vec2(0), 1.0);  // reports: NeedsExtension
  texelFetch(bare, at, 0);  // reports: NeedsExtension
  textureOffset(plain, vec2(0), at);  // reports: NotConstant
  textureOffset(plain, vec2(0), ivec2(0, 8));  // reports: ValueOutOfRange
  textureGather(plain, vec2(0), 4);  // reports: ValueOutOfRange
  imageLoad(plain, at);  // reports: BadImageArgument
  imageLoad(target, at);  // reports: ReadOfWriteOnly
  imageStore(source, at, ivec4(0));  // reports: NotWritable
  imageAtomicAdd(wide, at, 1);  // reports: AtomicImageFormat
}
