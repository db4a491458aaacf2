// args: -V --target-env vulkan1.3
// expect: valid
// lacks: (%\d+) = OpAccessChain[\s\S]*OpAccessChain %\d+ \1\b
// why: With physical addresses, a chain into a row-major matrix may only be loaded from or stored to, in any storage.
#version 460
#extension GL_EXT_buffer_reference : require
struct Bone { mat3 turn; };
layout(buffer_reference, row_major) buffer Skeleton { Bone bones[]; };
layout(binding = 0, row_major) buffer Scene { Skeleton skeleton; mat4 view; uint n; };
void grow(inout vec2 v) { v *= 2; }
void main() {
  grow(skeleton.bones[n].turn[n].zy);
  ++view[2].yw;
  view[n][1] *= 2;
}
