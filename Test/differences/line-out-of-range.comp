// args: -V --target-env vulkan1.3
// upstream: accepts `^LineNumberOutOfRange` at `^ *# *line +(?:-|\d{10})`: a line number is a positive int
#version 460
#line -1
#line 2147483648
void main() {}
