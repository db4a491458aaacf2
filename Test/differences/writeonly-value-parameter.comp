// args: -V --target-env vulkan1.3
// upstream: refuses `can't read from writeonly object` at `(\w+) *;` with `[(,] *writeonly +(float|u?int|\w?vec\d) +$1\b`: the parameter is a copy, so the qualifier has no effect
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
void keep(writeonly float x) { data[0] = x; }
void main() {}
