// args: -V --target-env vulkan1.3
// expect: warning 9
// has: ArrayStride 16
// why: The defaults of buffers apply to a shader record (GL_EXT_ray_tracing).
// upstream: interface `ShaderRecordBufferKHR: .*ArrayStride` at `layout\(std140\) buffer;`: it gives a shader record std430 whatever the default is
#version 460
#extension GL_EXT_ray_tracing : require
layout(std140) buffer;
layout(shaderRecordEXT) buffer Record { float weights[2]; };  // reports: RecordWithDefaultPacking
layout(location = 0) rayPayloadInEXT float light;
void main() { light = weights[1]; }
