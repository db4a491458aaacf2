// args: -V --target-env vulkan1.0
// expect: error 5
// upstream: accepts `^NeedsSpirv` at `GL_NV_shader_sm_builtins`: SPV_NV_shader_sm_builtins names SPIR-V 1.3
#version 450
#extension GL_NV_shader_sm_builtins : require  // reports: NeedsSpirv
layout(binding = 0) buffer Result { uint core; };
void main() { core = gl_SMIDNV; }
