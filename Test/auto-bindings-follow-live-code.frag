// args: -V --target-env vulkan1.3 --amb
// expect: silent
// why: What an uncalled function uses takes no number, and a resource that names its set comes first.
#version 460
uniform sampler2D uncalled, second;
layout(set = 0) uniform sampler2D first;
layout(location = 0) out vec4 colour;
vec4 unused() { return texture(uncalled, vec2(0)); }
void main() { colour = texture(second, vec2(0)) + texture(first, vec2(0)); }
