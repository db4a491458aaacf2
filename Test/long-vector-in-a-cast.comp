// args: -V --target-env vulkan1.3
// expect: silent
// why: GL_NV_explicit_typecast allows any vector type.
// upstream: refuses `syntax error` at `\(vector<[^()]*>\)`: it takes no type with parameters in a cast
#version 460
#extension GL_EXT_long_vector : require
#extension GL_NV_explicit_typecast : require
layout(binding = 0) buffer Data { vector<float, 6> wide; float gain; };
void main() { wide = (vector<float, 6>)gain + (vector<float, 6>(1)); }
