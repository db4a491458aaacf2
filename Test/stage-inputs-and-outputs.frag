// args: -V --target-env vulkan1.3
// expect: silent
// has: Index 1
// has: InputAttachmentIndex 2
// has: DepthGreater
// has: DepthReplacing
#version 460
struct Tag { int id; float weight; };
layout(location = 0) flat in Tag tag;
layout(location = 2) in Rest { flat uint mask; sample vec2 uv; noperspective float depth; };
layout(location = 0, index = 0) out vec4 colour;
layout(location = 0, index = 1) out vec4 factor;
layout(location = 1) out uvec2 ids[2];
layout(binding = 0, input_attachment_index = 2) uniform subpassInput behind;
layout(origin_upper_left) in vec4 gl_FragCoord;
layout(depth_greater) out float gl_FragDepth;
in float gl_ClipDistance[2];
void main() {
  if (!gl_FrontFacing || gl_HelperInvocation) discard;
  colour = subpassLoad(behind) * tag.weight + vec4(uv, gl_PointCoord);
  factor = vec4(gl_SamplePosition, gl_ClipDistance[tag.id], gl_CullDistance[0]);
  ids[tag.id] = uvec2(mask + gl_PrimitiveID, gl_Layer + gl_ViewportIndex);
  gl_SampleMask[0] = gl_SampleMaskIn[0] & ~(1 << gl_SampleID);
  gl_FragDepth = gl_FragCoord.z + depth;
}
