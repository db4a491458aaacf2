// args: -V --target-env vulkan1.3
// expect: silent
// has: OpExtension "SPV_KHR_compute_shader_derivatives"
// has: DerivativeGroupQuadsKHR
// has: OpImageSampleImplicitLod .* Bias
// lacks: ExplicitLod
#version 450
#extension GL_KHR_compute_shader_derivatives : require
layout(derivative_group_quadsKHR) in;
layout(local_size_x = 2, local_size_y_id = 0) in;
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) buffer Result { vec4 colour; vec2 level; vec2 slope; };
void main() {
  vec2 at = vec2(gl_LocalInvocationID);
  colour = texture(colours, at) + texture(colours, at, 1.0);
  level = textureQueryLod(colours, at);
  slope = dFdx(at) + fwidthCoarse(at);
}
