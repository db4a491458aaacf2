// args: -V --target-env vulkan1.3
// upstream: refuses `expect an array name` at `\w+ *\[ *\] *;`: GLSL allows empty declarations
#version 460
float [];
void main() {}
