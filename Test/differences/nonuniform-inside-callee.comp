// args: -V --target-env vulkan1.3
// upstream: capability `^SampledImageArrayNonUniformIndexing$` at `\bnonuniformEXT *\( *(\w+) *\)` with `[(,] *sampler\w+ +$1 *[,)]`: the parameter is an element of an array, and Vulkan needs the capability for that
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[2];
layout(binding = 1) buffer Out { vec4 result; };
vec4 corner(sampler2D map) { return textureLod(nonuniformEXT(map), vec2(0), 0); }
void main() { result = corner(maps[gl_LocalInvocationIndex]); }
