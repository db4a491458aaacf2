// args: -V --amb --auto-sampled-textures
// expect: silent
// lacks: OpTypeSampler
// lacks: OpSampledImage
#version 460
#extension GL_EXT_samplerless_texture_functions : require
uniform sampler filtering;
uniform texture2D albedo;
uniform textureCube skies[2];
uniform textureBuffer texels;
uniform sampler3D fog;
layout(location = 0) out vec4 result;
vec4 shade(texture2D image, sampler how) { return texture(sampler2D(image, how), vec2(0)); }
void main() {
  result = shade(albedo, filtering) + texture(samplerCube(skies[1], filtering), vec3(1)) + texelFetch(texels, 0) +
           texelFetch(albedo, ivec2(0), 0) + texture(fog, vec3(0));
}
