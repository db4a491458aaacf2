// A disc with a smooth edge, whose hue shows the cell's value.
#version 450

layout(push_constant) uniform Style { layout(offset = 8) float radius; };

layout(location = 0) in Cell {
  vec2 offset;
  flat float value;
} cell;
layout(location = 0) out vec4 pixel;

void main() {
  float from_centre = length(cell.offset);
  float coverage = clamp((radius - from_centre) / fwidth(from_centre), 0, 1);
  if (coverage == 0) discard;
  vec3 hue = 0.5 + 0.5 * cos(0.2 * (cell.value + BIAS) + vec3(0, 2, 4));
  pixel = vec4(coverage * hue, 1);
}
