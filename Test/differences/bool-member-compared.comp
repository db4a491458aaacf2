// args: -V --target-env vulkan1.3
// upstream: writes-invalid `: (Logical(Not)?Equal|INotEqual)$` at `\b(?:bool|bvec\d)\b[\s\S]*[=!]=`: it compares the bools of a struct in a block without converting them
#version 460
layout(binding = 0) buffer Data { int n; float data[]; };
struct S { bool flag; };
layout(binding = 1) buffer B { S stored; };
void main() {
  S local = S(true);
  n = int(local != stored);
}
