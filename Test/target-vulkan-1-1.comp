// args: -V --target-env vulkan1.1
// expect: valid
// has: Version: 1\.3$
// lacks: BufferBlock|OpExtension
// has: OpVariable %\d+ StorageBuffer$
// has: OpEntryPoint GLCompute %\d+ "main" %\d+$
// why: SPIR-V 1.3 has the StorageBuffer class without an extension.
#version 460
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };
shared uint total;
void main() { data[gl_LocalInvocationIndex] = total + gl_WorkGroupSize.x; }
