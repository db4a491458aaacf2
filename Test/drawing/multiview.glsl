// args: -V --target-env vulkan1.1
// draw: views
// changed by: -Dgl_ViewIndex=0
#version 460
#extension GL_EXT_multiview : require
#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
layout(location = 0) out vec4 tint;
void main() {
  gl_Position = position + vec4(0.3 * gl_ViewIndex, 0, 0, 0);
  tint = colour;
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() { pixel = gl_ViewIndex == 0 ? tint : tint.bgra; }
#endif
