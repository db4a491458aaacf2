// args: -V --target-env vulkan1.3
// upstream: refuses `'#' is not followed by a macro parameter|incomplete '#' paste` at `^ *# *define\b.*#`: the body of a macro is checked at its first use
#version 460
#define UNUSED(a) #b
void main() {}
