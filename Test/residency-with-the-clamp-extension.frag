// args: -V --target-env vulkan1.3
// expect: silent
// has: OpImageSparseTexelsResident
// why: The clamp extension's functions give a residency code, so it also brings the function that reads one.
#version 460
#extension GL_ARB_sparse_texture_clamp : require
layout(binding = 0) uniform sampler2D pages;
layout(location = 0) out vec4 colour;
void main() {
  if (!sparseTexelsResidentARB(sparseTextureClampARB(pages, gl_FragCoord.xy, 1.0, colour))) colour = vec4(0);
}
