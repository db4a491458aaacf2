// args: -V --target-env vulkan1.2 -fpermissive
// expect: warning 15
// has: OpImageBoxFilterQCOM
// has: OpImageGather .* Lod\|Offsets %
// why: The specifications forbid both, but upstream gives a valid module.
#version 450
#extension GL_AMD_texture_gather_bias_lod : require
#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) uniform sampler2D frame;
layout(binding = 2) uniform Taps { ivec2 offsets[4]; };
layout(location = 0) out vec4 pixel;
void main() {
  pixel = textureBlockMatchSADQCOM(frame, uvec2(1), frame, uvec2(0), uvec2(8));
  pixel += textureGatherLodOffsetsAMD(colours, vec2(0), 1.0, offsets);  // reports: NotConstant
  pixel += textureBoxFilterQCOM(frame, vec2(0), vec2(2));  // reports: ProcessedImageReused
}
