// args: -V --target-env vulkan1.3
// upstream: accepts `^BadVectorComponent: .* '(\w*vec|mat)\d' is none$` at `\bvector *<`: a component is a scalar; it takes the scalar of the vector or matrix
#version 460
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { vector<vec2, 8> weights; };
void main() {}
