// args: -V --target-env vulkan1.3
// upstream: writes-invalid `overlaps previous member` at `\w *\[ *\] *;\s*\w`: a member before the last gets its length from its indices, and it lays out none
#version 460
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, scalar) buffer B { vec2 open[]; float last; };
void main() {
  last = 1;
}
