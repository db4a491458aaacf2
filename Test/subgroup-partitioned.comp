// args: -V --target-env vulkan1.1
// expect: silent
// has: OpExtension "SPV_NV_shader_subgroup_partitioned"
// has: OpGroupNonUniformFAdd .* PartitionedExclusiveScan
// lacks: OpCapability GroupNonUniformArithmetic
#version 450
#extension GL_NV_shader_subgroup_partitioned : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint keys[8]; float values[8]; };
void main() {
  uvec4 same = subgroupPartitionNV(keys[gl_SubgroupInvocationID]);
  values[gl_SubgroupInvocationID] = subgroupPartitionedExclusiveAddNV(values[gl_SubgroupInvocationID], same);
}
