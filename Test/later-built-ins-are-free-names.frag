// args: -V --aml
// expect: silent
// lacks: OpExtInst %|OpBitCount|OpBitcast
// why: The built-ins of these names came after GLSL 1.40, so an argument converts to the shader's own function.
#version 140
flat in int number;
out vec4 colour;
float bitCount(float x) { return x + 1.0; }
float intBitsToFloat(float x) { return x + 2.0; }
float unpackHalf2x16(float x) { return x + 3.0; }
float ldexp(float a, float b) { return a * b; }
float findMSB = 4.0;
void main() {
  colour = vec4(bitCount(number), intBitsToFloat(number), unpackHalf2x16(5u), ldexp(findMSB, number));
}
