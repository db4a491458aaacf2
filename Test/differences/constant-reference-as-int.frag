// args: -V --target-env vulkan1.3
// upstream: accepts `^BadConstructorArgument: \w+ cannot be constructed from ` at `\b(?:u?int|float|bool) *\( *(\w+) *\(` with `buffer_reference[^{;]*buffer +$1\b`: a reference converts only to uint64_t and uvec2, also where it is constant
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference) buffer Node { vec4 colour; };
const int size = int(Node(0ul) + 1);
void main() {}
