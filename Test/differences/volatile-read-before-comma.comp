// args: -V --target-env vulkan1.3
// upstream: memory `^only ours: OpLoad of .* Volatile$` at `(?m)(?:^|[;{]|[-+]?= *\() *[\w.]+ *, *[\w.]+ *[;,]` with `\bvolatile\b|\batomic_uint\b`: a comma evaluates its operands, and a volatile read counts even if its value is discarded
#version 460
layout(binding = 0) volatile buffer Data { uint a; uint b; };
void main() { a, b; }
