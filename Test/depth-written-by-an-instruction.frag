// args: -V --target-env vulkan1.3
// expect: silent
// has: DepthReplacing
// why: An instruction that gets the address of the depth may write it.
// upstream: writes-invalid `VUID-FragDepth-FragDepth-04216` at `spirv_by_reference`: it does not count this as a write
#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 62) void store(spirv_by_reference float target, float value);
void main() { store(gl_FragDepth, 0.5); }
