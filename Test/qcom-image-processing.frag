// args: -V --target-env vulkan1.2
// expect: silent
// has: OpDecorate %\d+ WeightTextureQCOM
// has: OpDecorate %\d+ BlockMatchSamplerQCOM
// has: OpCapability ImageGatherLinearQCOM
// lacks: ImageGatherExtendedModesQCOM
// why: The decorations reach the variables through arrays, sampler constructors and parameters.
#version 450
#extension GL_QCOM_image_processing : require
#extension GL_QCOM_image_processing2 : require
#extension GL_QCOM_image_processing3 : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) uniform sampler2DArray weights;
layout(binding = 2) uniform sampler2D frames[2];
layout(binding = 3) uniform texture2D pattern;
layout(binding = 4) uniform sampler window;
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 pixel;
vec4 motion(sampler2D now, sampler2D before) { return textureBlockMatchSADQCOM(now, uvec2(at), before, uvec2(0), uvec2(8)); }
void main() {
  pixel = textureWeightedQCOM(colours, at, weights) + textureBoxFilterQCOM(colours, at, vec2(3));
  pixel += motion(frames[0], frames[1]) + textureGather4x1QCOM(colours, at, 2);
  pixel += textureBlockMatchWindowSSDQCOM(sampler2D(pattern, window), uvec2(at), sampler2D(pattern, window), uvec2(0),
                                          at.x > 0.0 && textureSize(colours, 0).x > 8 ? uvec2(4) : uvec2(2));
}
