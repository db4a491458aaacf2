// args: -V --target-env vulkan1.3
// expect: error
#version 460
layout(points) in;
void main() {}  // reports: MissingLayout MissingLayout
