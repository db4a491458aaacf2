// args: -V
// expect: valid
// has: OpSubgroupAnyKHR
// has: OpSubgroupAllKHR
// has: OpSubgroupAllEqualKHR
// has: SPV_KHR_subgroup_vote
#version 460
layout(binding = 0) buffer Data { bool agreed; int table[gl_MaxProgramTexelOffset - gl_MinProgramTexelOffset]; };
void main() { agreed = anyInvocation(table.length() == 15) && allInvocations(agreed) && allInvocationsEqual(agreed); }
