// The heaps are blocks, whose members lie where the descriptors are. Upstream misreads samplers and buffers in such blocks.
// args: -V --target-env vulkan1.3
// draw: heaps
// reference: -DARRAYS
// changed by: -DTEXTURE=0
// changed by: -DSAMPLER_OFFSET=0
// output: 8 2
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_samplerless_texture_functions : require
#ifndef TEXTURE
#define TEXTURE 1
#endif
#ifndef SAMPLER_OFFSET
#define SAMPLER_OFFSET 32
#endif

#ifdef FRAGMENT
resourceheap Images { texture2D textures[2]; } images;
#ifdef ARRAYS
layout(descriptor_heap) buffer Output { float numbers[2]; } outputs[];
layout(descriptor_heap) uniform Vertices { vec4 parts[24]; } inputs[];
layout(descriptor_heap) uniform sampler samplers[];
#define RESULTS outputs[16]
#define VERTICES inputs[17]
#define NEAREST samplers[1]
#else
layout(buffer_type) buffer Output { float numbers[2]; };
layout(buffer_type) uniform Vertices { vec4 parts[24]; };
// Lavapipe's descriptors have 16 bytes for a buffer and 32 for a sampler. The validation layer misreads the offset of a
// member that follows a descriptor, so each has its own block.
layout(heap_offset = 256) resourceheap Outputs { Output results; } outputs;
layout(heap_offset = 256 + 16) resourceheap Inputs { Vertices vertices; } inputs;
layout(heap_offset = SAMPLER_OFFSET) samplerheap Samplers { sampler nearest; } samplers;
#define RESULTS outputs.results
#define VERTICES inputs.vertices
#define NEAREST samplers.nearest
#endif
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 pixel;

void main() {
  pixel = texture(sampler2D(images.textures[TEXTURE], NEAREST), uv) + uv.x / 8;
  RESULTS.numbers[0] = textureSize(images.textures[1], 0).x;
  RESULTS.numbers[1] = VERTICES.parts[2].w;
}
#endif
