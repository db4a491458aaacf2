// args: -V --target-env vulkan1.3
// expect: silent
// has: OpCapability ShaderLayer
// has: OpCapability ShaderViewportIndex\n
// has: PrimitiveShadingRateKHR
#version 460
#extension GL_ARB_shader_viewport_layer_array : require
#extension GL_EXT_fragment_shading_rate : require
void main() {
  gl_Layer = gl_InstanceIndex;
  gl_ViewportIndex = 1;
  gl_PrimitiveShadingRateEXT = gl_ShadingRateFlag4HorizontalPixelsEXT;
}
