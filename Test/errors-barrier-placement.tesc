// args: -V
// expect: error
// why: GLSL 4.60, 8.16: in this stage barrier() is only in main, outside control flow and before any return.
#version 460
layout(vertices = 3) out;
void wait() { barrier(); }  // reports: MisplacedCall
void main() {
  { barrier(); }
  if (gl_InvocationID == 0) barrier();  // reports: MisplacedCall
  for (int i = 0; i < 2; ++i) barrier();  // reports: MisplacedCall
  switch (gl_InvocationID) { default: barrier(); }  // reports: MisplacedCall
  for (int i = 0; i < 2; barrier()) ++i;  // reports: MisplacedCall
  do {} while (barrier(), gl_PrimitiveID > 0);  // reports: MisplacedCall
  bool is_first = gl_InvocationID == 0 && (barrier(), true);  // reports: MisplacedCall
  is_first ? 1 : (barrier(), 2);  // reports: MisplacedCall
  (barrier(), is_first) || is_first ? 1 : 2, barrier();
  if (gl_InvocationID == 0) return;
  barrier();  // reports: MisplacedCall
}
