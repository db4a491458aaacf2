// args: -V --target-env vulkan1.0
// expect: valid
// has: Version: 1\.0$
// has: BufferBlock
// has: OpVariable %\d+ Uniform$
// has: OpEntryPoint GLCompute %\d+ "main" %\d+$
// why: SPIR-V 1.0 has no StorageBuffer class, and its entry points list only inputs.
#version 460
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };
shared uint total;
void main() { data[gl_LocalInvocationIndex] = total + gl_WorkGroupSize.x; }
