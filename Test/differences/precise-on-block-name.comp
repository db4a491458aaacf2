// args: -V --target-env vulkan1.3
// upstream: accepts `^NotAVariable` at `\bprecise +(\w+) *;` with `\b(buffer|uniform) +$1 *\{`: the name of a block is no variable
#version 460
layout(binding = 0) buffer B { float b; };
precise B;
void main() {}
