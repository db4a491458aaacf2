// args: -V -gVS
// expect: valid
// has: "NonSemantic.Shader.DebugInfo.100"
// has: SPV_KHR_non_semantic_info
// has: DebugSource %\d+ %\d+\n
// has: DebugLexicalBlock
// has: DebugTypeMatrix
// has: DebugTypePointer
// has: DebugFunctionDefinition
// has: (%\d+) = OpString "part"[\s\S]*DebugLocalVariable \1 
// lacks: OpConstant \S+ 501\n
// why: With the text in the module, lines count in that text.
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
  sums[0] = weigh(head, pair);
}
// upstream: writes-invalid `Line \(500\) is larger` at `^#line 500`: it writes lines from #line, which lie outside the embedded text
