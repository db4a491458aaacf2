// args: -V --target-env vulkan1.1 -R --amb --hlsl-offsets
// expect: silent
// has: MemberDecorate %\d+ 1 Offset 4
#version 460
uniform float scale;
uniform vec3 direction;
shared float sum;
void main() { sum = scale * direction.x; }
