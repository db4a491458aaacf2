// args: -V --target-env vulkan1.3
// expect: silent
#version 460
#extension GL_NV_stereo_view_rendering : require
#extension GL_NVX_multiview_per_view_attributes : require
layout(vertices = 3) out;
out gl_PerVertex { vec4 gl_PositionPerViewNV[2]; vec4 gl_SecondaryPositionNV; } gl_out[];
void main() {
  gl_out[gl_InvocationID].gl_PositionPerViewNV[1] = gl_in[0].gl_PositionPerViewNV[1];
  gl_out[gl_InvocationID].gl_SecondaryPositionNV = gl_in[0].gl_SecondaryPositionNV;
}
