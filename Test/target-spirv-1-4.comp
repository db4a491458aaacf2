// args: -V --target-env vulkan1.2 --target-env spirv1.4
// expect: valid
// has: Version: 1\.4$
// has: OpCapability WorkgroupMemoryExplicitLayoutKHR
// has: (?s)Aliased$.*Aliased$
// has: 1 Offset 16$
// why: The SPIR-V version can be chosen apart. 1.4 allows shared blocks, which all alias each other.
#version 460
#extension GL_EXT_shared_memory_block : require
shared Floats { float first; vec4 rest; } floats;
shared Words { uint words[8]; };
void main() { words[0] = uint(floats.rest.x); }
