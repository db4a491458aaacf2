// args: -V --target-env vulkan1.3
// upstream: refuses `the aliases sharing the location \d+ must be the same basic type` at `\blocation *= *(\d+) *\) *out\b` with `\blocation *= *$1 *, *index *= *1\b`: outputs with different indices share no components, and so are no aliases
#version 460
layout(location = 0, index = 1) out vec4 factor;
layout(location = 0) out uvec2 ids;
void main() {}
