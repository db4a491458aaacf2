// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Matrix types can only be parameterized with floating-point` at `\bvector *< *(?:u?int\w*|bool) *,[^>]*> *\([^;]*\bmat\d`: it converts the whole matrix to a matrix of integers
#version 460
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { float scale; vector<int, 5> whole; };
void main() { whole = vector<int, 5>(1, mat2(scale)); }
