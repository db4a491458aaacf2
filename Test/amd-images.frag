// args: -V --target-env vulkan1.1
// expect: silent
// has: OpCapability ImageGatherBiasLodAMD
// has: OpCapability ImageReadWriteLodAMD
// has: OpCapability FragmentMaskAMD
#version 450
#extension GL_AMD_shader_fragment_mask : require
#extension GL_AMD_shader_image_load_store_lod : require
#extension GL_AMD_texture_gather_bias_lod : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) uniform sampler2DMS samples;
layout(binding = 2, rgba8) uniform image2D levels;
layout(location = 0) in vec2 at;
void main() {
  ivec2 texel = ivec2(at);
  vec4 first = fragmentFetchAMD(samples, texel, fragmentMaskFetchAMD(samples, texel) & 15u);
  imageStoreLodAMD(levels, texel, 2, first + textureGather(colours, at, 1, 0.5));
}
