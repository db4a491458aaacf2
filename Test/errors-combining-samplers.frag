// args: -V --auto-sampled-textures
// expect: error
// upstream: accepts `^CannotCombineSamplers` at `spirv_instruction`: the instruction would get another type than it declares
#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 106) int levels(texture2D image);  // reports: CannotCombineSamplers
void main() {}
