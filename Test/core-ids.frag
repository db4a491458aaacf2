// args: -V --target-env vulkan1.3
// expect: silent
// has: OpExtension "SPV_ARM_core_builtins"
// has: OpExtension "SPV_NV_shader_sm_builtins"
// lacks: Volatile
#version 450
#extension GL_ARM_shader_core_builtins : require
#extension GL_NV_shader_sm_builtins : require
layout(location = 0) out uvec4 arm;
layout(location = 1) out uvec4 nv;
void main() {
  arm = uvec4(gl_CoreIDARM, gl_CoreCountARM, gl_CoreMaxIDARM, gl_WarpIDARM + gl_WarpMaxIDARM);
  nv = uvec4(gl_WarpsPerSMNV, gl_SMCountNV, gl_WarpIDNV, gl_SMIDNV);
}
