// args: -V --target-env vulkan1.3
// expect: valid
// has: OpImageRead .* MakeTexelVisible\|NonPrivateTexel %
// has: Sample\|MakeTexelVisible\|NonPrivateTexel\|VolatileTexel
// has: OpImageWrite .* MakeTexelAvailable\|NonPrivateTexel
// has: OpImageWrite .* Nontemporal
// has: StorageImageWriteWithoutFormat
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_nontemporal_keyword : require
#pragma use_vulkan_memory_model
layout(binding = 0, rgba8) uniform workgroupcoherent image2D shared_image;
layout(binding = 1, r32f) uniform volatile image2DMS samples;
layout(binding = 2) uniform nontemporal writeonly image3D streamed;
void main() {
  vec4 texel = imageLoad(shared_image, ivec2(0)) + imageLoad(samples, ivec2(0), imageSamples(samples) - 1);
  imageStore(shared_image, ivec2(1), texel);
  imageStore(streamed, imageSize(streamed) - 1, texel);
}
