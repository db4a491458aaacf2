// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Index at word \d+ may not have a negative value` at `\+ *4294967295u\b`: it makes a constant index signed, also one that it folds from a sum
#version 460
layout(binding = 0) buffer Data { uint data[]; };
void main() { data[0u + 4294967295u] = 1; }
