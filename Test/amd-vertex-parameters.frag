// args: -V
// expect: silent
// has: ExplicitInterpAMD
// has: StencilRefLessFrontAMD
#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_shader_early_and_late_fragment_tests : require
#extension GL_ARB_shader_stencil_export : require
layout(early_and_late_fragment_tests_amd) in;
layout(stencil_ref_less_front_amd) out int gl_FragStencilRefARB;
layout(location = 0) __explicitInterpAMD in vec2 corner;
layout(location = 0) out vec2 colour;
void main() {
  colour = interpolateAtVertexAMD(corner, 2) * gl_BaryCoordSmoothAMD + gl_BaryCoordPullModelAMD.xy;
  colour += gl_BaryCoordSmoothCentroidAMD + gl_BaryCoordSmoothSampleAMD;
  colour += gl_BaryCoordNoPerspAMD + gl_BaryCoordNoPerspCentroidAMD + gl_BaryCoordNoPerspSampleAMD;
  gl_FragStencilRefARB = 1;
}
