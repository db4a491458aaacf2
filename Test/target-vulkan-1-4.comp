// args: -V --target-env vulkan1.4
// expect: valid
// has: Version: 1\.6$
// has: OpExecutionMode(Id)? %\d+ LocalSize
// lacks: BuiltIn WorkgroupSize
// why: SPIR-V 1.6 deprecates the WorkgroupSize built-in.
#version 460
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };
shared uint total;
void main() { data[gl_LocalInvocationIndex] = total + gl_WorkGroupSize.x; }
