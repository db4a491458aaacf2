// args: -V --target-env vulkan1.3
// upstream: accepts `^BlockTooLarge` at `\bbuffer\b` with `\[[^]]*(\d{8}|<<)`: offsets have 32 bits
#version 460
layout(binding = 0) buffer B { vec4 huge[1 << 28]; };
void main() {}
