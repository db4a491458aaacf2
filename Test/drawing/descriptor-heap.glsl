// Textures, samplers, an image and both kinds of buffer come from heaps. Upstream cannot pass one to a function.
// args: -V --target-env vulkan1.3
// draw: heaps
// reference: -DNO_FUNCTION
// changed by: -DCOARSE=0
// changed by: -DNEAREST=0
// The widths of the two textures and of the image, the length of the output, and two numbers of the second vertex.
// output: 32 8 16 2303 2 0.5
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
#ifndef COARSE
#define COARSE 1
#endif
#ifndef NEAREST
#define NEAREST 1
#endif

#ifdef FRAGMENT
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap, rgba8) readonly uniform image2D images[];
layout(descriptor_heap) buffer Output { float first; float numbers[]; } outputs[];
layout(descriptor_heap) uniform Vertices { vec4 parts[24]; } inputs[];
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

#ifdef NO_FUNCTION
#define look_up(image, filtering) texture(sampler2D(image, filtering), uv)
#else
vec4 look_up(texture2D image, sampler filtering) { return texture(sampler2D(image, filtering), uv); }
#endif

void main() {
  pixel.rg = look_up(textures[0], samplers[NEAREST]).rg;
  pixel.b = texelFetch(textures[nonuniformEXT(uv.x > 0 ? COARSE : 0)], ivec2(gl_FragCoord.xy) % 8, 0).b;
  pixel.a = imageLoad(images[2], ivec2(gl_FragCoord.xy) % 16).a;
  outputs[16].first = textureSize(textures[0], 0).x;
  outputs[16].numbers[0] = textureSize(textures[1], 0).x;
  outputs[16].numbers[1] = imageSize(images[2]).x;
  outputs[16].numbers[2] = outputs[16].numbers.length();
  for (int i = 0; i < 2; ++i) outputs[16].numbers[3 + i] = inputs[17].parts[2 + i].w;
}
#endif
