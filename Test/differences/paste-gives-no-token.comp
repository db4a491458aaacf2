// args: -V --target-env vulkan1.3
// upstream: accepts `^InvalidPaste` at `^ *# *(?:el)?if\b` with `##`: a paste must give one token; in #if it drops the second
#version 460
#define BITS(kind) (BITS_ ## [)
#if BITS(q4) == 4
#endif
void main() {}
