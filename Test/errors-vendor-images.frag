// args: -V --target-env vulkan1.2
// expect: error
#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_shader_fragment_mask : require
#extension GL_AMD_shader_image_load_store_lod : require
#extension GL_NV_shader_atomic_fp16_vector : require
#extension GL_QCOM_image_processing3 : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1, rgba16f) uniform image2D peaks;
layout(binding = 2, rgba8) uniform imageBuffer line;
layout(binding = 3) buffer Data { f16vec4 sum; };
layout(binding = 4) uniform f16sampler2D halves;  // reports: NeedsExtension
void main() {
  imageAtomicAdd(peaks, ivec2(0), sum.xy);  // reports: AtomicHalfFormat
  atomicAdd(sum.xy, sum.zw);  // reports: AtomicSwizzle
  textureGather(colours, vec2(0), 0, 1.0);  // reports: NeedsExtension
  textureGatherDQCOM(colours, vec2(0), 4);  // reports: ValueOutOfRange
  fragmentMaskFetchAMD(colours, ivec2(0));  // reports: BadImageArgument
  imageLoadLodAMD(line, 0, 1);  // reports: BadImageArgument
  textureFootprintNV(colours, vec2(0), 1, true, sum);  // reports: NeedsExtension
}
