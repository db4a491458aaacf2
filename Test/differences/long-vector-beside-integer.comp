// args: -V --target-env vulkan1.3
// upstream: refuses `^'(min|max|clamp)' : can't resolve types \(ambiguous long vector overload\)` at `\b(?:min|max|clamp) *\(.*, *-?\d+u? *[,)]`: the integer converts to the component type, as it does beside a vec4
#version 460
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { vector<float, 8> weights; };
void main() { weights = max(weights, 0); }
