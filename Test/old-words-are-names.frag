// args: -V --target-env vulkan1.0
// expect: silent
// why: Later versions reserve these, and before GLSL 4.00 an int does not become a uint.
#version 330
layout(location = 0) out vec4 colour;
float pick(float x) { return x; }
float pick(uint x) { return 0.0; }
void main() {
  float sample = 1.0, patch = 2.0, readonly = 3.0, subroutine = 4.0;
  colour = vec4(sample, patch, readonly * subroutine, pick(1));
}
