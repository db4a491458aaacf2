// args: -V --target-env vulkan1.3 -fpermissive
// expect: valid
// lacks: Volatile|MakePointer|NonReadable|NonWritable|RelaxedPrecision|NoContraction|DescriptorSet 2
// why: Each of these qualifiers means nothing where it stands, and is ignored.
#version 460
#pragma use_vulkan_memory_model
layout(set = 2) uniform;  // reports: QualifierNotAllowed
precise in;  // reports: QualifierNotAllowed
layout(std430) struct Pair { float a, b; };  // reports: QualifierNotAllowed
layout(binding = 0) coherent uniform Scale { float scale; };  // reports: QualifierNotAllowed
layout(binding = 1) mediump buffer Out { float result; };  // reports: QualifierNotAllowed
layout(binding = 2) uniform sampler2D map;
precise Out;  // reports: NotAVariable
smooth float total;  // reports: QualifierNotAllowed
layout(binding = 3) float corner(sampler2D from) {  // reports: QualifierNotAllowed
  return texture(from, vec2(0)).x;
}
void main() {
  volatile float local;  // reports: QualifierNotAllowed
  local = scale;
  total = local * corner(map);
  result = total + 1;
}
// upstream: memory `OpLoad of Uniform DescriptorSet 0 Binding 0:` at `coherent uniform`: nothing writes a uniform block, so we ignore the qualifier with a warning
