// args: -V --target-env vulkan1.3
// expect: error
#version 460
layout(location = 0) in vec4 three[3];  // reports: VertexCountMismatch
layout(lines) in;
layout(triangles) in;  // reports: LayoutChanged
layout(line_strip) in;  // reports: MisplacedLayout
layout(max_vertices = 1000) out;  // reports: ValueOutOfRange
layout(location = 1) in vec4 single;  // reports: NotPerVertexArray
layout(location = 0, stream = 1) out Block {
  layout(stream = 2) vec4 member;  // reports: DiffersFromBlock
};
void main() {}
