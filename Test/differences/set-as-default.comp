// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: 'set' cannot qualify (the defaults|the workgroup|a member)` at `\bset *=`: GLSL forbids a set on a standalone qualifier or a member; it ignores it
#version 460
layout(set = 0) uniform;
layout(set = 1) in;
layout(binding = 0) buffer B { layout(set = 1) float b; };
void main() {}
