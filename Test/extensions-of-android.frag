#version 310 es
// args: -V
// expect: silent
#extension GL_ANDROID_extension_pack_es31a : require
precision highp float;
layout(binding = 0) uniform highp samplerBuffer table;
layout(binding = 1) uniform highp samplerCubeArray cubes;
layout(location = 0) in Surface { vec4 direction; };
layout(location = 0) out vec4 colour;
void main() { colour = texelFetch(table, gl_SampleID) + texture(cubes, direction); }
