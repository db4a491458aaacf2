// args: -V --target-env vulkan1.3
// run: input=u32 in_bytes=256 out_bytes=1024 groups=1
// sha256: c23215e177f7814e1e3afe5fd16f48512c57a68bff89a8839ee41c9975f4087c
// why: The declaration that gives an array its length may initialize it, also after the array was used.
#version 460
layout(local_size_x = 64) in;
layout(binding = 1) writeonly buffer Output { uvec4 result[]; };

uint table[];
uint early = (table[1] = 7u);
uint second() { return table[1]; }
uint table[] = uint[](1u, 2u);

void main() {
  uint id = gl_LocalInvocationID.x;
  uint pair[];
  pair[1] = 9u;
  uint pair[2] = uint[](id, 5u);
  result[id] = uvec4(early + id, second(), pair[0] + pair[1], table[id & 1u]);
}
