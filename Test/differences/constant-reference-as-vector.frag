// args: -V --target-env vulkan1.3
// upstream: accepts `^BadConstructorArgument: (?!uvec2)[iub]?vec\d cannot be constructed from ` at `\b[iub]?vec\d *\( *(\w+) *\(` with `buffer_reference[^{;]*buffer +$1\b`: a reference converts to no vector but uvec2, also where it is constant
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference) buffer Node { int key; };
const int size = int(ivec3(Node(0ul) + 1));
void main() {}
