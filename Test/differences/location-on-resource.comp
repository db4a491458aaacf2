// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Location-06672` at `\blocation *=[^;{]*\buniform\b`: Vulkan forbids the decoration, and a uniform has no use for it
#version 460
layout(binding = 0, location = 0) uniform sampler2D picture;
void main() {}
