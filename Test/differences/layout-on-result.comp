// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: '\w+' cannot qualify this function` at `layout *\([^)]*\) *\w+ +\w+ *\(`: a result takes no layout; it ignores it
#version 460
layout(binding = 3) float one() { return 1; }
void main() {}
