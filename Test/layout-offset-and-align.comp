// args: -V
// expect: valid
// has: 0 Offset 8$
// has: 1 Offset 64$
// has: 2 Offset 68$
// has: 3 Offset 128$
// why: A member starts at its offset, or after the one before it, rounded up to its align.
#version 460
layout(binding = 0, std430) buffer Data {
  layout(offset = 8) float a;
  layout(align = 64) float b;
  float c;
  layout(offset = 100, align = 32) float d;
};
void main() { a = d; }
