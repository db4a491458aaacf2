// args: -V
// expect: silent
// has: OpCapability SparseResidency
// has: OpCapability MinLod
// has: OpImageSparseSampleImplicitLod .* Bias\|MinLod
#version 460
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform sampler2D pages;
void main() {
  float level = textureQueryLod(pages, at).y;
  if (!sparseTexelsResidentARB(sparseTextureClampARB(pages, at, level, colour.bgra, 0.5)))
    colour = textureClampARB(pages, at, level + 1.0);
}
