// args: -V --target-env vulkan1.3
// expect: silent
// has: SecondaryViewportRelativeNV 2
// has: ViewportRelativeNV\n
// why: The layouts of gl_Layer count even if the shader does not write it.
#version 460
#extension GL_NV_viewport_array2 : require
#extension GL_NV_stereo_view_rendering : require
#extension GL_NVX_multiview_per_view_attributes : require
#extension GL_OVR_multiview2 : require
layout(num_views = 2) in;
layout(viewport_relative, secondary_view_offset = 2) out int gl_Layer;
void main() {
  gl_Position = vec4(gl_ViewID_OVR);
  gl_ViewportMask[0] = 3;
  gl_SecondaryPositionNV = -gl_Position;
  gl_SecondaryViewportMaskNV[0] = 1;
  gl_PositionPerViewNV[1] = gl_Position;
  gl_ViewportMaskPerViewNV[1] = 2;
}
