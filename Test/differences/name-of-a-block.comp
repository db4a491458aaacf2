// args: -V --target-env vulkan1.3
// upstream: accepts `^Redefinition` at `(?|\b(?:buffer|uniform) +(\w+) *\{|\bvoid +(\w+) *\( *\) *\{ *\w)` with `\b(buffer|uniform) +$1 *\{`: GLSL reserves the name of a block at global scope
#version 460
layout(binding = 0) buffer Out { int i; } o;
layout(push_constant) uniform o { int j; };
void main() {}
