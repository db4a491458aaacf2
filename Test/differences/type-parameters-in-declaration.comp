// args: -V --target-env vulkan1.3
// upstream: accepts `^UnexpectedToken: expected a name, but found '<'` at `\b(?:bool|double|float|u?int|\w+_t|\w*vec\d|mat\d) *<[^>]*> *\w`: only cooperative, tensor and long vector types have parameters; it ignores them
#version 460
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { vec4<float, 1> bias; };
void main() {}
