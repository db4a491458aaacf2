// args: -V --target-env vulkan1.3 -O
// expect: valid
// lacks: OpLogicalAnd|OpLogicalOr
// why: The right side may be poison where the left one decides, and a branch on poison is undefined behaviour.
#version 460
layout(push_constant) uniform Arguments { float x; uint n; uint mask; };
layout(binding = 0) buffer Out { uint flags[3]; };
void main() {
  if (x >= 0 && sqrt(x) > 2) flags[0] = 1;
  if (n < 32 && (mask >> n) != 0) flags[1] = 1;
  if (x == 0 || 1 / x > 2) flags[2] = 1;
}
