// args: -V --target-env vulkan1.3
// expect: valid
// has: OpExecutionMode \S+ DenormPreserve 32
// has: BuiltIn SubgroupSize
// has: OpVariable \S+ Workgroup
// has: OpMemberDecorateString \S+ 0 UserSemantic "total"
// has: (%\d+) = OpSpecConstant [\s\S]*OpTypeArray \S+ \1\n
#version 460
#extension GL_EXT_spirv_intrinsics : require
layout(constant_id = 0) const uint N = 2;
spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4464], 4459, 32);
spirv_decorate(capabilities = [61], 11, 36) in uint subgroup_size;
spirv_storage_class(4) uint counter;
layout(binding = 0) buffer Data {
  spirv_decorate_string(extensions = ["SPV_GOOGLE_hlsl_functionality1"], 5635, "total") uint total;
};
spirv_instruction(id = 234) uint add(spirv_by_reference uint memory, uint scope, uint semantics, uint value);
void main() {
  spirv_type(id = 28, float, spirv_id N) unused;
  total = add(counter, 2u, 0u, subgroup_size);
}
// upstream: refuses `input qualifier cannot be used in a compute shader` at `spirv_decorate.* in uint`: a BuiltIn decoration makes the input legal
