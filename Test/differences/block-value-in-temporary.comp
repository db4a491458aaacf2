// args: -V --target-env vulkan1.3
// upstream: writes-invalid `None-10684.* the Function storage class has an explicit layout` at `\b(?:buffer|uniform)\b[\s\S]*(?:\?|\(\w[\w.]* = )`: it keeps the layout of a block for a temporary variable
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
struct S { mat2 m; };
layout(binding = 1) buffer B { S a, b; };
void main() {
  data[0] = (n > 0 ? a : b).m[n].x;
}
