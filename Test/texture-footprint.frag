// args: -V --target-env vulkan1.1
// expect: silent
// has: OpImageSampleFootprintNV .* Bias
// why: The struct of a footprint is a type like any other, also in a block.
#version 450
#extension GL_NV_shader_texture_footprint : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) uniform sampler3D fog;
layout(binding = 2) buffer Seen { gl_TextureFootprint3DNV volume; uvec2 mask; };
layout(location = 0) in vec3 at;
void main() {
  gl_TextureFootprint2DNV plane;
  if (textureFootprintNV(colours, at.xy, 1, false, plane, 0.5)) mask = plane.mask;
  textureFootprintLodNV(fog, at, 2.0, 1, true, volume);
}
