#version 310 es
// args: -V
// expect: silent
// why: Without an extension, a compute shader has no function of this name.
layout(binding = 0) buffer Result { float width; };
float fwidth(float x) { return abs(x); }
void main() { width = fwidth(width); }
