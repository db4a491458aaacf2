// args: -V --target-env vulkan1.3
// upstream: refuses `syntax error, unexpected IDENTIFIER` at `(\w+) +\w+ *[;\[]` with `buffer_reference.*buffer +$1 *\{[^}]*\b$1\b`: the name is declared once the block starts
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node { Node next; };
void main() {}
