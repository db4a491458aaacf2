// args: -V --target-env vulkan1.3
// upstream: accepts `^VectorKindsDiffer: coopvecNV<(\w+), (\d+)> cannot be constructed from vector<\1, (?!\2>)` at `coopvecNV *<[^>]*> *\(`: the two kinds of vector are constructed from each other only if their parameters match
#version 460
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
vector<float, 8> wide;
void main() { coopvecNV<float, 3>(wide); }
