// args: -V
// expect: error
#version 460
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_shader_early_and_late_fragment_tests : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_EXT_spirv_intrinsics : require
layout(location = 0) __explicitInterpAMD in vec2 corner;
layout(location = 1) in vec2 uv;
layout(location = 2) in Decorated {
  spirv_decorate(0) int index;  // reports: TakenAsFlat
  spirv_decorate(14) int already_flat;
  spirv_decorate(0) bool flag;  // reports: BadInterfaceType
};
layout(stencil_ref_less_back_amd) in;  // reports: MisplacedLayout
void main() {
  vec2 value = corner;  // reports: ExplicitInputRead
  interpolateAtVertexAMD(uv, 0);  // reports: NotExplicitlyInterpolated
  interpolateAtVertexAMD(corner, 3);  // reports: ValueOutOfRange
}
