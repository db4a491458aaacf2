// args: -V
// expect: valid
// has: "corner"[\s\S]*"corner"
// lacks: WithoutFormat
// why: The format is part of a SPIR-V image type, so a function is emitted once for each.
#version 460
layout(binding = 0, r32f) uniform image2D single;
layout(binding = 1, rgba8) uniform image2D colours[2];
vec4 corner(image2D source) {
  vec4 texel;
  texel = imageLoad(source, ivec2(0));
  return texel;
}
void copy(image2D from, image2D to) { imageStore(to, ivec2(0), corner(from)); }
void main() {
  copy(single, colours[0]);
  copy(colours[1], single);
}
// upstream: refuses `image formats must match` at `copy\(single`: a parameter has no format, so it takes an image of any
