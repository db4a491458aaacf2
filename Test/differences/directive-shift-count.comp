// args: -V --target-env vulkan1.3
// upstream: accepts `^DirectiveShiftOutOfRange` at `^ *# *(?:el)?if\b.*(?:<<|>>)`: such a shift has no defined result
#version 460
#if 1 << -1
#endif
#if 1 >> 64
#endif
void main() {}
