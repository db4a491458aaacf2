// args: -V --target-env vulkan1.3
// expect: silent
// has: BlockMatchTextureQCOM
// why: A heap holds descriptors of any type, so one array may serve block matching and plain sampling.
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_QCOM_image_processing : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(location = 0) out vec4 pixel;
void main() {
  pixel = textureBlockMatchSADQCOM(sampler2D(textures[0], samplers[0]), uvec2(1), sampler2D(textures[1], samplers[0]), uvec2(0), uvec2(8));
  pixel += texture(sampler2D(textures[2], samplers[1]), vec2(0));
}
