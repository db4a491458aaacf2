// args: -V -g0
// expect: valid
// lacks: Op(Member)?Name|OpSource|OpLine|OpString
// why: -g0 leaves no debug instructions.
#version 460
layout(binding = 0) buffer Data { uint count; };
void main() { count = 1u; }
