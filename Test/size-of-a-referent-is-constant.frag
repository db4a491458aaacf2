// args: -V --target-env vulkan1.3
// expect: silent
// has: OpConstant %\d+ 32\n
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference) buffer Node { vec4 colour; float weight; };
const int size = int(uint64_t(Node(0ul) + 1));
float bytes[size];
void main() { gl_FragDepth = bytes[size - 1]; }
