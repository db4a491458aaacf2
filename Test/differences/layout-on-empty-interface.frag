// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: .\w+. cannot qualify an empty declaration` at `layout *\([^)]*\) *(?:uniform|in|out) +\w+ *;`: nothing is declared that could have the layout; it ignores it
#version 460
layout(binding = 1) uniform texture2D;
void main() {}
