// args: -V --target-env vulkan1.3
// expect: error 5
#version 460
layout(local_size_x = 1) in;
void main() { vec4 a; a.xx.x=1; a.xxy.yz=vec2(1); }
