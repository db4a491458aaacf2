// args: -V --target-env vulkan1.3
// upstream: accepts `^BadUnaryOperand: operator '\+' does not take (?!\w?coop)` at `[=(,?:&|] *\+ *[\w(!]`: unary plus takes numbers, and so no bool or reference
#version 460
#extension GL_EXT_buffer_reference : require
layout(binding = 0) buffer Data { int n; float data[]; };
layout(buffer_reference) buffer R { int i; };
void main() {
  bool b = +(n > 0);
  R r;
  r = +r;
}
