// args: -V --keep-uncalled
// expect: silent
// has: Name %\d+ "unused"
// has: Name %\d+ "helper"
#version 460
layout(binding = 0) uniform sampler2D albedo;
layout(location = 0) out vec4 result;
vec4 helper(sampler2D image, inout vec2 at) { return texture(image, at += 1); }
void unused(vec2 at) { result = helper(albedo, at); }
void declared();
void main() { result = vec4(1); }
