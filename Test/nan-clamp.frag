// args: -V --nan-clamp
// expect: silent
// has: NMin[\s\S]*NMax[\s\S]*NClamp[\s\S]*SMin
// lacks: FMin|FMax|FClamp|p\+128
#version 460
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 colour;
void main() {
  const float nan = uintBitsToFloat(0x7fc00000u);
  colour = clamp(max(min(tint, 4.0), tint.x), 0.0, 1.0);
  colour *= vec4(min(nan, 2.0), max(nan, 3.0), clamp(nan, 5.0, 6.0), min(int(tint.w), 7));
}
