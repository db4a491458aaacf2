// args: -V --target-env vulkan1.3 -gV
// expect: valid
// has: DebugSource %\d+\n
// has: (%\d+) = OpConstant \S+ 501\n[\s\S]*DebugLine \S+ \1 
// lacks: void main
// why: Without the text, #line says where a debugger finds it. Line 0 becomes 1.
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { Node next; mat2 weight; };
struct Pair { float first; bool flags[2]; };
layout(binding = 0) buffer Data { Node head; float sums[]; };
layout(binding = 1) uniform sampler2D colours;
float weigh(Node node, inout Pair pair) {
  float sum = 0.0;
  for (int i = 0; i < 2 && node.weight[i].x > 0.0; ++i) {
    float part = node.next.weight[i].y;
    sum += part * pair.first;
  }
  return sum;
}
#line 500
void main() {
  Pair pair = Pair(texture(colours, vec2(0)).x, bool[](true, false));
#line 0
  sums[0] = weigh(head, pair);
}
