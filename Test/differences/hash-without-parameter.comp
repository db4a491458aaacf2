// args: -V --target-env vulkan1.3
// upstream: accepts `^HashWithoutParameter` at `^ *# *define\b.*# +#`: two signs with a space between them are no paste
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
#define JOIN(a) (n # # a)
#if JOIN(1)
#endif
void main() {}
