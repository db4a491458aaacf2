// One square for each value that layer.comp computed.
#version 450

layout(constant_id = 1) const int M = 16;
layout(constant_id = 2) const int N = 16;
layout(binding = 0) readonly buffer Tile { float values[]; };

layout(location = 0) out Cell {
  vec2 offset;  // From the centre, which is 1 away from each side.
  flat float value;
} cell;

const vec2 corners[] = {{0, 0}, {1, 0}, {0, 1}, {0, 1}, {1, 0}, {1, 1}};

void main() {
  vec2 place = vec2(gl_InstanceIndex % N, gl_InstanceIndex / N) + corners[gl_VertexIndex];
  gl_Position = vec4(2 * place / vec2(N, M) - 1, 0, 1);
  cell.offset = 2 * corners[gl_VertexIndex] - 1;
  cell.value = values[gl_InstanceIndex];
}
