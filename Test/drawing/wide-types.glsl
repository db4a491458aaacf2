// args: -V --target-env vulkan1.2
// changed by: -Ddvec3=vec3
// Lavapipe has no inputs or outputs of 16 bits.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif
layout(location = 0) PASSED Wide {
  flat dvec3 exact;
  flat uint64_t key;
  vec2 uv;
};
layout(location = 4) PASSED vec2 tint;
layout(location = 5) flat PASSED i64vec2 ids;

#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
void main() {
  gl_Position = position;
  exact = dvec3(colour.rgb / 3.0lf + position.xyz / 7.0lf);
  key = uint64_t(gl_VertexIndex + 1) << 40;
  uv = position.xy;
  tint = colour.ga;
  ids = i64vec2(gl_VertexIndex, -3);
}
#endif

#ifdef FRAGMENT
layout(location = 0) out vec4 pixel;
void main() {
  pixel.r = float(fract(exact.z * 1e9lf));
  pixel.g = float(key >> 40) / 16 + float(ids.x * ids.y) / 128;
  pixel.ba = fract(tint + uv);
}
#endif
