// args: -V --target-env vulkan1.1
// expect: silent
// has: OpSubgroupAnyKHR
// has: OpImageGather .* Offsets %
// has: OpCapability Int8
// why: GL_NV_gpu_shader5 has all the sized types, votes, and offsets that are known only at run time.
#version 450
#extension GL_NV_gpu_shader5 : require
#extension GL_NV_shader_atomic_int64 : require
layout(binding = 0) uniform sampler2D colours;
layout(binding = 1) buffer Data { int8_t small; uint16_t medium; uint64_t large; float32_t scale; ivec2 offsets[4]; };
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 pixel;
void main() {
  int wide = small * small;
  atomicAdd(large, medium + 1ul);
  pixel = anyThreadNV(wide > 0) ? textureGatherOffsets(colours, at, offsets) : vec4(float16_t(scale) * scale);
}
