// args: -V --target-env vulkan1.3
// expect: silent
// has: StencilRefReplacingEXT
// has: PerVertexKHR
// has: EarlyFragmentTests
// has: OpTerminateInvocation
// has: Volatile
#version 460
#extension GL_ARB_post_depth_coverage : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_device_group : require
#extension GL_EXT_fragment_invocation_density : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_fragment_shading_rate : require
#extension GL_EXT_multiview : require
#extension GL_EXT_shader_quad_control : require
#extension GL_EXT_terminate_invocation : require
layout(post_depth_coverage, full_quads, quad_derivatives) in;
layout(location = 0) pervertexEXT in int corners[];
layout(location = 1) pervertexEXT in Vertex { vec3 normal; } vertices[];
layout(location = 0) out vec4 colour;
void main() {
  if (gl_ShadingRateEXT == gl_ShadingRateFlag2VerticalPixelsEXT) demote;
  if (gl_FragSizeEXT.x > gl_FragInvocationCountEXT) terminateInvocation;
  colour = vec4(gl_BaryCoordEXT + gl_BaryCoordNoPerspEXT * vertices[2].normal, gl_HelperInvocation);
  gl_FragStencilRefARB = corners[gl_ViewIndex] + gl_DeviceIndex;
}
