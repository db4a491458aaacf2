// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCapability StorageImageArrayNonUniformIndexing
// has: OpCapability UniformTexelBufferArrayDynamicIndexing
// lacks: UniformTexelBufferArrayNonUniformIndexing|SampledImageArray
// why: An array of descriptors needs its capability wherever it is indexed, unless the index is a constant.
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x = 8) in;
layout(constant_id = 0) const uint CHOSEN = 1;
layout(binding = 0) writeonly uniform image2D images[2];
layout(binding = 1) uniform samplerBuffer texels[2];
layout(binding = 2) uniform sampler2D maps[2];
layout(binding = 3) buffer Out { vec4 results[]; };
ivec2 inner(writeonly image2D all[2], uint k) { return imageSize(all[nonuniformEXT(k)]); }
ivec2 outer(writeonly image2D all[2], uint k) { return inner(all, k); }
vec4 fetch(samplerBuffer all[2], uint k) { return texelFetch(all[k], 0); }
vec4 chosen(sampler2D all[2]) { return textureLod(all[CHOSEN], vec2(0), 0); }
void main() {
  results[gl_LocalInvocationIndex] = outer(images, gl_LocalInvocationIndex & 1).x * fetch(texels, gl_WorkGroupID.x) + chosen(maps);
}
