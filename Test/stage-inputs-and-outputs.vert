// args: -V --target-env vulkan1.3
// expect: silent
// has: Component 2
// has: MemberDecorate %\d+ 2 Location 12
// has: StorageInputOutput16
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) in mat3 frame;
layout(location = 3) in dvec4 wide;
layout(location = 5) in vec2 low;
layout(location = 5, component = 2) in vec2 high;
layout(location = 6) in uint ids[2];
layout(location = 8) in vec4 unused;
struct Light { vec3 direction; float power[2]; };
layout(location = 0) out Light light;
layout(location = 3) noperspective centroid out vec2 screen;
layout(location = 4) flat out i64vec2 keys;
layout(location = 5) out f16vec4 tint;
layout(location = 6) out Rest {
  sample vec4 first;
  layout(location = 10) invariant flat dvec3 second;
  mediump float third;
} rest;
layout(location = 7) out Pair { vec2 uv; } pairs[2];
invariant gl_Position;
void main() {
  light = Light(frame[1], float[](low.x, high.y));
  screen = low;
  keys = i64vec2(ids[0], ids[1]);
  tint = f16vec4(high, low);
  rest.second = wide.xyz;
  rest.third = float(gl_BaseVertex + gl_BaseInstance + gl_DrawID + gl_InstanceIndex);
  pairs[gl_VertexIndex & 1].uv = high;
  gl_Position = vec4(frame[0], 1);
  gl_PointSize = 2;
  gl_ClipDistance[1] = low.y;
  gl_CullDistance[0] = high.x;
}
