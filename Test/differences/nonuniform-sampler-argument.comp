// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: OpImageSample\w+ of .*: NonUniform|upstream: OpImageSample\w+ of .*: plain)$` at `\b(\w+) *\( *\w+ *\[ *nonuniformEXT *\(` with `\w +$1 *\( *sampler\w+ +\w+ *[,)]`: Vulkan wants the decoration on the sampled image, and it loses it in a call
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[2];
layout(binding = 1) buffer Out { vec4 result; };
vec4 corner(sampler2D map) { return textureLod(map, vec2(0), 0); }
void main() { result = corner(maps[nonuniformEXT(gl_LocalInvocationIndex)]); }
