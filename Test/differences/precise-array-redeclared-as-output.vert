// args: -V --target-env vulkan1.3 --aml
// upstream: accepts `^Redefinition` at `\bout +\w+ +(\w+) *\[` with `(?:^|[;}\n]) *precise +\w+ +$1 *\[ *\]`: a second declaration gives a length, and cannot make a precise global an output
#version 460
precise float weights[];
out float weights[2];
void main() {}
