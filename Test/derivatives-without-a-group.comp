// args: -V --target-env vulkan1.3
// expect: silent
// lacks: OpDPdx|OpFwidth|ImplicitLod|OpImageQueryLod|Bias
// why: Without a group, the NV extension defines derivatives as zero.
// upstream: writes-invalid `Bias can only be used|execution mode` at `GL_NV_compute_shader_derivatives`: it derives without a group
#version 450
#extension GL_NV_compute_shader_derivatives : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) buffer Result { vec4 colour; vec2 level; vec2 slope; };
void main() {
  vec2 at = vec2(gl_LocalInvocationID);
  colour = texture(colours, at) + texture(colours, at, 1.0);
  level = textureQueryLod(colours, at);
  slope = dFdx(at) + fwidthCoarse(at);
}
