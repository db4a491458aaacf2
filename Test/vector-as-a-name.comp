// args: -V
// expect: silent
// why: Without its extension a word is no keyword, even as the name of a block's instance.
#version 460
layout(binding = 0) buffer A { vec4 value; } vector;
layout(binding = 1) buffer B { float vector; } rayQueryEXT[2];
void main() { rayQueryEXT[1].vector = vector.value.x; }
