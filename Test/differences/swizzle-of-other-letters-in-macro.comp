// args: -V --target-env vulkan1.3
// upstream: accepts `^BadSwizzle: '[^xyzwrgbastpq]` at `\b([A-Z_]{2,}) *\(` with `#define +$1\((?:.*\\\n)*.*\) *\. *[^xyzwrgbastpq\W]`: it takes an unknown first letter for component 0, in a macro too
#version 460
#define FIRST(u) (v + 1).u
layout(binding = 0) buffer Data { vec4 v; };
void main() {
  v *= FIRST(k);
}
