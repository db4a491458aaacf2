// args: -V --target-env vulkan1.3
// upstream: accepts `^BadTensorElement: .* not '(\w*vec|mat)\d'$` at `tensorARM *<`: an element of a tensor is a scalar
#version 460
#extension GL_ARM_tensors : require
layout(binding = 0) uniform tensorARM<vec2, 2> grid;
void main() {}
