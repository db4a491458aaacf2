// args: -V --target-env vulkan1.3
// expect: silent
// has: OpCapability StorageTensorArrayDynamicIndexingARM
// has: OpCapability StorageTensorArrayNonUniformIndexingARM
// upstream: capability `^StorageTensorArray` at `tensorARM`: SPV_ARM_tensors has a capability for each kind of index
#version 460
#extension GL_ARM_tensors : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform tensorARM<float, 1> weights[4];
layout(push_constant) uniform Choice { int common_index; };
layout(location = 0) flat in int own_index;
layout(location = 0) out vec2 pixel;
void main() {
  tensorReadARM(weights[common_index], uint[](0), pixel.x);
  tensorReadARM(weights[nonuniformEXT(own_index)], uint[](0), pixel.y);
}
