// args: -V --target-env vulkan1.3
// expect: silent
// upstream: refuses `does not apply to this type.*vector<[234]>` at `\.\w+`: here vector<float, 3> is vec3
#version 460
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { vector<float, 3> point; };
void main() { point.x = 1.0; }
