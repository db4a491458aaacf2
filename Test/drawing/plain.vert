// The vertex shader of the scenes that have none.
#version 460
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
layout(location = 0) out vec2 uv;
layout(location = 1) out vec4 tint;
void main() {
  gl_Position = position;
  uv = position.xy;
  tint = colour;
}
