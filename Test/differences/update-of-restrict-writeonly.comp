// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: .*: Restrict|upstream: .*: NonReadable Restrict)$` at `\b(\w+) *[-+*/%&|^]=` with `\b(restrict +writeonly|writeonly +restrict)\b[^}]*\b$1\b`: a compound assignment reads the buffer, so it is only Restrict
#version 460
layout(binding = 0) restrict writeonly buffer Totals { float total; };
void main() { total += 1; }
