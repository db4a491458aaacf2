// args: -V --target-env vulkan1.3
// expect: valid
#version 460
#extension GL_EXT_buffer_reference2 : require
layout(local_size_x = 1) in;
layout(buffer_reference) buffer R{int x;}; layout(push_constant) uniform P{R r;};
void main() { r[1].x=1; }
