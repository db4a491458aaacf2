// args: -V --target-env vulkan1.3 --aml
// expect: silent
// has: Location 7
#version 460
in vec4 first;
layout(location = 20) in vec4 given;
in mat3 frame;
out Block { vec4 a; mat2 b; };
out vec4 plain;
out vec2 list[3];
out float last;
void main() { last = first.x + given.x + frame[0].x; }
