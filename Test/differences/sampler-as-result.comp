// args: -V --target-env vulkan1.3
// upstream: accepts `^OpaqueVariable: \w*sampler\w* can only be a uniform or a parameter` at `^ *\w*sampler\w* +\w+ *\([^)]*\) *;`: GLSL has opaque types only for uniforms and parameters; it does not check a prototype
#version 460
sampler2D declared();
void main() {}
