// args: -V --target-env vulkan1.3
// expect: silent
// lacks: Opacity
#version 460
#extension all : warn
layout(local_size_x = 1) in;
void main() {}
