// args: -V --target-env vulkan1.3 -O
// expect: valid
// lacks: OpSelect\b|OpLogicalAnd|OpLogicalOr
// why: A float that does not fit an integer is undefined behaviour, so no conversion may run ahead of its test.
#version 460
layout(push_constant) uniform Arguments { vec2 v; double d; };
layout(binding = 0) buffer Out { ivec2 pair; uint count; uint flags[2]; };
void main() {
  pair = abs(v.x) < 1e6 ? ivec2(v) : ivec2(0);
  count = d < 0 ? 0 : uint(d) + 1;
  if (v.y >= 0 && uint(v.y) == 3) flags[0] = 1;
  if (v.y > 1e6 || int(v.y) == 3) flags[1] = 1;
}
