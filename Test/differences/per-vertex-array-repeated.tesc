// args: -V --target-env vulkan1.3
// upstream: refuses `redeclaration of array with size` at `\b(?:in|out) +\w+ +\w+ *\[ *\]`: the stage gives both declarations the same length
#version 460
layout(vertices = 3) out;
layout(location = 0) out vec4 tint[];
layout(location = 0) out vec4 tint[];
void main() {}
