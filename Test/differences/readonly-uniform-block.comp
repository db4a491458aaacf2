// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: (OpLoad of )?Uniform .*: plain|upstream: (OpLoad of )?Uniform .*: NonWritable)$` at `\breadonly +uniform +\w+ *\{`: nothing writes a uniform block, so the decoration says nothing
#version 460
layout(binding = 0) readonly uniform Factors { float scale; };
layout(binding = 1) buffer Data { float x; };
void main() { x = scale; }
