// args: -V
// changed by: -DLAST=0
// The two stages group the components of locations 12 and 13 alike, but declare them in another order.
#version 460
#ifndef LAST
#define LAST 2
#endif
#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif
struct Light { vec2 direction; float power[2]; };
layout(location = 0) PASSED Light light;
layout(location = 3) PASSED mat3x2 frame;
layout(location = 6) PASSED float steps[3];
layout(location = 9) PASSED Surface {
  vec2 uv;
  layout(location = 14) flat ivec2 ids;
  noperspective vec3 normal;
} surface;
layout(location = 10) PASSED Pair { float weight; } pairs[2];

#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec3 colour;
layout(location = 1, component = 3) in float alpha;
layout(location = 12) out vec2 low;
layout(location = 12, component = 2) out float high[2];
void main() {
  gl_Position = position;
  light = Light(position.xy, float[](colour.r, alpha));
  frame = mat3x2(colour, position.zyx);
  for (int i = 0; i < steps.length(); ++i) steps[i] = colour[i];
  surface.uv = colour.gb;
  surface.ids = ivec2(gl_VertexIndex, gl_InstanceIndex + 1);
  surface.normal = position.xyz;
  pairs[0].weight = alpha;
  pairs[1].weight = colour.g;
  low = position.yx;
  high = float[](colour.b, position.w);
}
#endif

#ifdef FRAGMENT
layout(location = 12, component = 2) in float high[2];
layout(location = 12) in vec2 low;
layout(location = 0) out vec3 pixel;
layout(location = 0, component = 3) out float opacity;
float shade(Light given, int which) { return given.direction[which] + 2 * given.power[which]; }
void main() {
  int odd = int(gl_FragCoord.y) & 1;
  pixel.r = fract(shade(light, odd) + steps[odd * LAST]);
  pixel.gb = fract(frame * surface.normal + surface.uv * surface.ids);
  opacity = fract(pairs[0].weight + 3 * pairs[1].weight + low.x + 5 * high[odd]);
}
#endif
