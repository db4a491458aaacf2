// args: -V --target-env vulkan1.3
// upstream: refuses `syntax error, unexpected IDENTIFIER` at `\{(?:[^}]*;)? *buffer +(\w+) +\w+ *;` with `buffer_reference[^{;]*buffer +$1\b`: a member may repeat the storage qualifier of its block; it takes the type for the name of a new block
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { uint value; };
layout(binding = 0) buffer List { buffer Cell head; };
void main() {}
