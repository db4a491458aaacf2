// args: -V --target-env vulkan1.3
// expect: valid
// has: OpPhi [\s\S]*OpSampledImage
// has: SampledImageArrayNonUniformIndexing
// has: OpImageQuerySizeLod
// has: OpImageFetch
// why: A sampled image must be made in the block that uses it, after the branch of a later argument.
#version 460
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform texture2D textures[];
layout(binding = 1) uniform sampler filtering;
layout(binding = 2) uniform utextureBuffer texels;
layout(binding = 3) buffer Data { vec4 v; uvec4 u; int i; vec2 corners[]; };
void main() {
  v = textureLod(nonuniformEXT(sampler2D(textures[i], filtering)), i > 0 ? corners[i] : vec2(0), 0.0);
  u = texelFetch(texels, textureSize(textures[0], textureQueryLevels(textures[1]) - 1).x);
}
// upstream: capability `^SampledImageArrayNonUniformIndexing$` at `nonuniformEXT\(sampler2D\(textures\[`: Vulkan needs it for arrays of textures too
