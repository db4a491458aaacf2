// args: -V --target-env vulkan1.3
// upstream: accepts `^Redefinition` at `\bout +\w+ +(\w+) *\[` with `(?:^|[;}\n]) *\w+ +$1 *\[ *\]`: a second declaration gives a length, and cannot make a global an output
#version 460
float weights[];
layout(location = 0) out float weights[2];
void main() {}
