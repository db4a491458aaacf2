// args: -V --target-env vulkan1.3 -O
// expect: valid
// has: OpDecorate %\d+ NonUniform
// why: Upstream's glslc -O ends up with a NonUniform index here, so shaders written this way work; the specification does not promise it.
// upstream: capability `UniformBufferArrayNonUniformIndexing` at `uint (\w+) = nonuniformEXT\(` with `\[$1\]`: without its optimiser, it loses the mark in the variable
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x = 8) in;
layout(binding = 2) uniform In { uint value; } sources[2];
layout(binding = 1) buffer Out { uint results[]; };
void main() {
  uint which = nonuniformEXT(gl_LocalInvocationIndex & 1);
  results[gl_LocalInvocationIndex] = sources[which].value;
}
// upstream: memory `OpLoad of Uniform DescriptorSet 0 Binding 2: (NonUniform|plain)$` at `uint (\w+) = nonuniformEXT\(` with `\[$1\]`: without its optimiser, it loses the mark in the variable
