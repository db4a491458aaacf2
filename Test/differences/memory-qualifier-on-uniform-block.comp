// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: '(\w*coherent|volatile|writeonly)' cannot qualify a (uniform|push constant) block` at `\buniform\b`: nothing writes a uniform block
#version 460
layout(binding = 0) coherent uniform A { float a; };
layout(binding = 1) writeonly uniform B { float b; };
layout(push_constant) volatile uniform C { float c; };
void main() {}
