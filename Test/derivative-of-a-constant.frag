// args: -V
// expect: silent
// lacks: OpDPd|OpFwidth
// why: GLSL 4.60, 4.3.3: the derivative of a constant expression is a constant expression, and zero.
#version 460
layout(location = 0) out vec4 colour;
const vec4 slopes = vec4(dFdx(vec2(1, 2)), dFdy(3.0), fwidth(4.0));
void main() { colour = slopes; }
