// The vertex shader picks the layer, and each fragment asks its quad.
// args: -V --target-env vulkan1.1
// draw: layers
// changed by: -Dgl_DrawIDARB=1
// changed by: -DsubgroupQuadAny=subgroupQuadAll
#version 450
#extension GL_ARB_shader_draw_parameters : require
#extension GL_ARB_shader_viewport_layer_array : require
#extension GL_EXT_shader_quad_control : require
#extension GL_KHR_shader_subgroup_vote : require
#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
layout(location = 0) out vec4 tint;
void main() {
  gl_Position = position;
  gl_Layer = ((gl_VertexIndex - gl_BaseVertexARB) / 3 + gl_DrawIDARB + gl_BaseInstanceARB) % 2;
  tint = colour;
}
#endif

#ifdef FRAGMENT
layout(full_quads) in;
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() { pixel = subgroupQuadAny(gl_FragCoord.x > gl_FragCoord.y) ? tint : tint.bgra; }
#endif
