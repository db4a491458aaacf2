#version 310 es
// args: -V --target-env vulkan1.3 -fpermissive
// expect: warning 8
// has: OpExecutionMode .* RequireFullQuadsKHR
// has: OpImageGather .* ConstOffsets
// has: OpEndInvocationInterlockEXT
precision highp float;
layout(full_quads) in;  // reports: NeedsExtension
layout(binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 colour;
void main() {
  beginInvocationInterlockARB();  // reports: NeedsExtension
  colour = textureGatherOffsets(image, vec2(0), ivec2[4](ivec2(0), ivec2(1), ivec2(2), ivec2(3)));  // reports: NeedsVersion
  endInvocationInterlockARB();
}
