// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: .*: plain|upstream: .*: NonReadable)$` at `\b(\w+)(?:\[[^]]*\])? *[-+*/%&|^]=` with `\bwriteonly\b[^}]*\b$1\b`: a compound assignment reads the buffer, so it must not be NonReadable
#version 460
layout(binding = 0) writeonly buffer Totals { float total; };
void main() {
  total += 1;
}
