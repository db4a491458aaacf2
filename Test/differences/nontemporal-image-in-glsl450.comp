// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: OpImage\w+ of .*: Nontemporal( Non\w+able)?|upstream: OpImage\w+ of .*: (plain|Non\w+able))$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*\bnontemporal\b[^;]*image`: SPIR-V 1.6 has the hint in either memory model, and it drops it from GLSL450
#version 460
#extension GL_EXT_nontemporal_keyword : require
layout(binding = 0) uniform nontemporal writeonly image2D picture;
void main() {
  imageStore(picture, ivec2(0), vec4(1));
}
