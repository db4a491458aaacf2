// args: -V --target-env vulkan1.0
// expect: valid
// has: OpExtension "SPV_KHR_storage_buffer_storage_class"
// has: OpVariable %\d+ StorageBuffer$
// lacks: BufferBlock
// why: The pragma selects the StorageBuffer class before SPIR-V 1.3. An unknown pragma is ignored.
#version 460
#pragma use_storage_buffer
#pragma tuned_for(anything)
layout(binding = 0) buffer Data { uint n; };
void main() { n = 1u; }
