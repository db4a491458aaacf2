// args: -V --target-env vulkan1.3
// upstream: accepts `^ValueOutOfRange: vertices must` at `\bvertices *=`: GLSL bounds it by gl_MaxPatchVertices
#version 460
layout(vertices = 64) out;
void main() {}
