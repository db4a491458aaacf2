#version 320 es
// args: -V --target-env vulkan1.1
// expect: warning 10
// has: OpTypeSampledImage
layout(binding = 0) uniform highp isamplerBuffer table;
layout(binding = 1) uniform texture2D with_default_precision;
layout(location = 0) out int result;
void main() {
  switch (texelFetch(table, 0).x) {
    case 2u: result = 1;  // reports: LabelSignedness
  }
}
