// args: -V --target-env vulkan1.2
// expect: valid
// has: ArrayStride 16$
// has: ArrayStride 4$
// has: 1 Offset 48$
// has: 1 Offset 12$
// why: A uniform block is std140 and a buffer block std430 by default, and a copy between them changes the layout.
#version 460
struct Row { float cells[3]; bool is_last; };
layout(binding = 0) uniform Source { Row source; };
layout(binding = 1) buffer Target { Row target; };
void main() { target = source; }
