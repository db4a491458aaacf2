// args: -V --amb --target-env vulkan1.3
// expect: silent
// has: BuiltIn ResourceHeapEXT
// has: BuiltIn SamplerHeapEXT
// has: OpCapability UniformAndStorageBuffer16BitAccess
// has: OpUntypedImageTexelPointerEXT
// has: OpMemberDecorate %\d+ 0 NonWritable
// lacks: OpCapability Float16
// has: Binding 6
// why: All arrays of a heap share one variable. They have no binding, but --amb counts them as upstream does.
// upstream: capability `^UniformAndStorageBuffer16BitAccess$` at `descriptor_heap\) uniform \w+ \{ float16_t`: upstream omits it for a block in a heap
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_shader_16bit_storage : require
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap, descriptor_stride = 64, r32ui) uniform uimage2D counters[8];
layout(descriptor_heap, rgba8) readonly uniform image2D masks[];
layout(descriptor_heap) uniform Material { float16_t gloss; } materials[];
layout(descriptor_heap) buffer Log { uint entries[]; } logs[];
uniform Frame { uint slot; };
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;

void main() {
  colour = texture(sampler2D(textures[slot], samplers[1]), uv) * float(materials[slot].gloss);
  colour *= imageLoad(masks[3], ivec2(uv));
  logs[2].entries[imageAtomicAdd(counters[5], ivec2(0), 1)] = logs[slot].entries.length();
}
