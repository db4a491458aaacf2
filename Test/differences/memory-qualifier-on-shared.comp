// args: -V --target-env vulkan1.3
// upstream: refuses `memory qualifiers cannot be used on this type` at `\bshared\b`: GLSL has them for buffers and images only, but they mean the same on shared memory
#version 460
volatile shared int flag;
void main() {
  flag = 1;
}
