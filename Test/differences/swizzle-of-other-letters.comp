// args: -V --target-env vulkan1.3
// upstream: accepts `^BadSwizzle: '[^xyzwrgbastpq]` at `\. *[^xyzwrgbastpq\W]`: it takes an unknown first letter for component 0
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  n = int(gl_GlobalInvocationID.i);
  data[0] = 1 .f;
}
