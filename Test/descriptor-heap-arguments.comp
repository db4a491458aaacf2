// args: -V --target-env vulkan1.3
// expect: silent
// has: OpMemberDecorate %\d+ 0 Coherent
// why: A descriptor in a heap has no typed pointer, so a function gets its index.
// upstream: writes-invalid `does not match` at `fetch\(`: an untyped pointer is passed where a typed one is declared
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_samplerless_texture_functions : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap, r32f) coherent uniform image2D images[];
layout(binding = 0) uniform texture2D bound;

vec4 fetch(texture2D source) { return texelFetch(source, ivec2(0), 0); }
void main() { imageStore(images[1], ivec2(0), fetch(textures[7]) + fetch(bound)); }
