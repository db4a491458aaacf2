// args: -V --target-env vulkan1.3
// upstream: accepts `^TypeParameterCount: .* the number given is 0$` at `\bstruct\b.*\bcoopvecNV +\w+ *;`: the type needs its parameters, also as the member of a struct that is never used
#version 460
#extension GL_NV_cooperative_vector : require
struct Material { coopvecNV colour; };
void main() {}
