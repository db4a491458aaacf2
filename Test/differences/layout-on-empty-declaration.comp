// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: '\w+' cannot qualify an empty declaration` at `layout *\([^)]*\) *(?:\w+ *;|struct\b)`: an empty declaration has the rules of a full one; it ignores the layout
#version 460
layout(row_major) mat2;
layout(std430) struct S { float x; };
void main() {}
