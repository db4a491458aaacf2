// args: -V --target-env vulkan1.3
// expect: valid
// has: OpName (%\d+) "to"[\s\S]*OpDecorate \1 NonReadable[\s\S]*OpDecorate \1 Restrict[\s\S]*OpDecorate \1 Coherent
// has: OpName (%\d+) "from"[\s\S]*OpDecorate \1 NonWritable
// has: OpName (%\d+) "target"[\s\S]*OpDecorate \1 Coherent
// lacks: OpName (%\d+) "source"[\s\S]*OpDecorate \1 Coherent
// why: The image becomes coherent too, since inlining leaves only its own decorations.
#version 460
#extension GL_EXT_shader_image_load_formatted : require
layout(binding = 0) readonly uniform image2D source;
layout(binding = 1) uniform image2D target;
void store(coherent restrict writeonly image2D to, vec4 texel) { imageStore(to, ivec2(0), texel); }
void copy(readonly image2D from, writeonly image2D onto) { store(onto, imageLoad(from, ivec2(0))); }
void main() { copy(source, target); }
// upstream: memory `UniformConstant DescriptorSet 0 Binding 1: (Coherent|plain)$` at `\(coherent .*image2D`: an image that is passed to a coherent parameter becomes coherent, so that inlining loses nothing
