// args: -V --target-env vulkan1.1
// expect: silent
// has: OpImageSampleDrefImplicitLod
// lacks: Float16ImageAMD
// why: Vulkan has no image of 16-bit floats, so the module works on 32 bits and converts.
// upstream: writes-invalid `OpTypeImage-04656` at `f16sampler`: it gives the image a 16-bit sampled type
#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_half_float_fetch : require
#extension GL_ARB_sparse_texture2 : require
layout(binding = 0) uniform f16texture2D colours;
layout(binding = 1) uniform sampler linear;
layout(binding = 2) uniform f16sampler2DShadow depths;
layout(binding = 3, rgba16f) uniform f16image2D target;
layout(binding = 4, input_attachment_index = 0) uniform f16subpassInput earlier;
layout(location = 0) in vec3 at;
void main() {
  f16vec2 near = f16vec2(at);
  f16vec4 texel;
  sparseTextureLodARB(f16sampler2D(colours, linear), near, 1.0hf, texel);
  imageStore(target, ivec2(at), texel * texture(depths, near, at.z) + subpassLoad(earlier));
}
