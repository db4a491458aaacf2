// One square for each value that layer.comp computed.
#version 450

layout(push_constant) uniform Grid { uvec2 cells; };
layout(binding = 0) readonly buffer Tile { float values[]; };

layout(location = 0) out Cell {
  vec2 offset;  // From the centre, which is 1 away from each side.
  flat float value;
} cell;

const vec2 corners[] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};

void main() {
  vec2 place = vec2(gl_InstanceIndex % cells.x, gl_InstanceIndex / cells.x) + corners[gl_VertexIndex];
  gl_Position = vec4(2 * place / vec2(cells) - 1, 0, 1);
  cell.offset = 2 * corners[gl_VertexIndex] - 1;
  cell.value = values[gl_InstanceIndex];
}
