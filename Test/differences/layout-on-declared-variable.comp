// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: '\w+' cannot qualify a variable that is already declared` at `layout *\([^)]*\) *\w+ *;`: only precise and invariant can be added later; it ignores the layout
#version 460
layout(local_size_x = 1) gl_GlobalInvocationID;
void main() {}
