// args: -V
// draw: samples
// changed by: -Dsample=
#version 460
#ifdef FRAGMENT
layout(location = 0) sample in vec2 uv;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() { pixel = vec4(fract(uv * 9), tint.rg); }
#endif
