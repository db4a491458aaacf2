// args: -V --target-env vulkan1.3
// upstream: refuses `^'preprocessor evaluation' : bad expression` at `^ *# *(?:if|elif|line)\b` with `^ *#.*\b\d+u\b`: an unsigned number is an integer too
#version 460
#if 2u == 2
#endif
void main() {}
