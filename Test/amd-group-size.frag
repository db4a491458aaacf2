// args: -V --target-env vulkan1.1
// expect: silent
// has: BuiltIn SubgroupSize
// lacks: BuiltIn SubgroupSize[\s\S]*BuiltIn SubgroupSize
// upstream: writes-invalid `04744` at `gl_SIMDGroupSizeAMD`: upstream does not make it flat
// why: gl_SIMDGroupSizeAMD is gl_SubgroupSize as an int, and an entry point may have that built-in only once.
#version 450
#extension GL_AMD_gcn_shader : require
#extension GL_KHR_shader_subgroup_basic : require
layout(location = 0) out ivec2 sizes;
void main() { sizes = ivec2(gl_SIMDGroupSizeAMD / -2, gl_SubgroupSize / 2); }
