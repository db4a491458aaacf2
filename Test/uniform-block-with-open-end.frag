// args: -V --target-env vulkan1.3
// expect: silent
// has: OpTypeRuntimeArray
#version 460
#extension GL_EXT_uniform_buffer_unsized_array : require
layout(binding = 0) uniform Lights { int count; vec4 lights[]; };
layout(binding = 1) uniform Sized { vec4 planes[]; };
layout(location = 0) out vec4 colour;
void main() { colour = lights[count - 1] + planes[2]; }
