// args: -V --target-env vulkan1.3
// upstream: refuses `expect an array name` at `\b(float|u?int|bool|[iub]?vec\d) *\[ *\d+ *\] *;`: GLSL allows an empty declaration of any type
#version 460
float [2];
void main() {}
