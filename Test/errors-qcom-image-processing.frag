// args: -V --target-env vulkan1.2
// expect: error
// upstream: accepts-invalid `^ProcessedImageReused` at `texture\(|textureSize\(`: such a texture has a descriptor type of its own
#version 450
#extension GL_QCOM_image_processing : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) uniform sampler2DArray weights;
layout(binding = 2) uniform sampler2D frame;
vec4 motion(sampler2D now) { return textureBlockMatchSADQCOM(now, uvec2(1), now, uvec2(0), uvec2(8)); }
void main() {
  textureWeightedQCOM(colours, vec2(0), weights);
  texture(weights, vec3(0));  // reports: ProcessedImageReused
  motion(frame);
  textureSize(frame, 0);  // reports: ProcessedImageReused
}
