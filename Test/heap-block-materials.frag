// args: -V --target-env vulkan1.3
// expect: silent
// has: OpMemberDecorateIdEXT %\d+ 1 OffsetIdEXT
// has: OpConstantSizeOfEXT
// has: BuiltIn SamplerHeapEXT
// why: A heap block mixes data and descriptors, so the device decides its offsets.
// upstream: writes-invalid `into a variable declared with the ResourceHeapEXT` at `samplerheap`: it takes a sampler in a heap block for a buffer
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
#extension GL_EXT_buffer_reference : require
layout(push_constant) uniform Push { uint start; };
layout(buffer_type) uniform Tint { vec4 tint; };
layout(buffer_type) buffer Counter { uint hits; };
struct Material { vec4 base; texture2D albedo; Tint look; };
layout(heap_offset = start) resourceheap Scene {
  layout(buffer_reference) buffer { float exposure; } camera;
  Counter counter;
  Material materials[4];
} scene;
samplerheap Samplers { sampler linear; } samplers;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
  colour = texture(sampler2D(scene.materials[2].albedo, samplers.linear), uv) * scene.materials[2].look.tint;
  colour = (colour + scene.materials[1].base) * scene.camera.exposure;
  scene.counter.hits = 1;
}
