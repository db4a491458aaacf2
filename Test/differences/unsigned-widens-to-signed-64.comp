// args: -V --target-env vulkan1.3
// upstream: refuses `cannot convert from '[^']* uint' to '[^']* int64_t'` at `\b(\w+) *(?:\[[^]]*\] *)?=` with `#extension +(GL_ARB_gpu_shader_int64|all) *:[\s\S]*\bint64_t +$1\b`: each uint fits an int64_t, and it converts one only if the shader names an extension for explicit arithmetic types
#version 460
#extension GL_ARB_gpu_shader_int64 : require
layout(binding = 0) buffer Result { int64_t column; };
void main() { column = gl_WorkGroupID.x; }
