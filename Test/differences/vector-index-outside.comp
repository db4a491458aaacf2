// args: -V --target-env vulkan1.3
// upstream: accepts `^IndexOutOfRange: index \d+ is outside coopvecNV` at `\[[^]]*\.length\(\)`: a constant index must lie within the vector, and it does not fold length()
#version 460
#extension GL_NV_cooperative_vector : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  coopvecNV<float, 5> v;
  data[0] = v[v.length()];
}
