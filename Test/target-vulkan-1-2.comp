// args: -V --target-env vulkan1.2
// expect: valid
// has: Version: 1\.5$
// has: OpEntryPoint GLCompute %\d+ "main"( %\d+){3}$
// why: From SPIR-V 1.4 an entry point lists every global that it uses.
#version 460
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint data[]; };
shared uint total;
void main() { data[gl_LocalInvocationIndex] = total + gl_WorkGroupSize.x; }
