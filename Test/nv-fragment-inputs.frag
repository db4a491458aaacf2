// args: -V
// expect: silent
// has: SPV_NV_fragment_shader_barycentric
// has: SPV_NV_shading_rate
// lacks: SPV_KHR_fragment_shader_barycentric|SPV_EXT_fragment_invocation_density
#version 460
#extension GL_NV_fragment_shader_barycentric : require
#extension GL_NV_shading_rate_image : require
#extension GL_NV_conservative_raster_underestimation : require
#extension GL_NV_sample_mask_override_coverage : require
#extension GL_OVR_multiview : require
layout(location = 0) pervertexNV in float heights[];
layout(location = 0) out vec3 colour;
layout(override_coverage) out int gl_SampleMask[];
void main() {
  colour = gl_FragFullyCoveredNV ? gl_BaryCoordNV * heights[2] : gl_BaryCoordNoPerspNV * gl_ViewID_OVR;
  gl_SampleMask[0] = gl_FragmentSizeNV.x + gl_InvocationsPerPixelNV;
}
