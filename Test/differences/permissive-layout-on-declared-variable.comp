// args: -V --target-env vulkan1.3 -fpermissive
// upstream: refuses `cannot add .* qualifier to an existing variable` at `layout *\([^)]*\) *\w+ *;`: -fpermissive ignores any layout here, and upstream only some
#version 460
layout(binding = 0) buffer B { float result; };
layout(std430) result;
void main() {}
