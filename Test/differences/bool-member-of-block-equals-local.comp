// args: -V --target-env vulkan1.3
// upstream: writes-invalid `scalar or vector int: IEqual$` at `struct \w+ \{[^}]*\b(?:bool|bvec\d)\b[\s\S]*==`: it compares the bools of a struct in a block as integers with those of another struct
#version 460
struct S { bool flag; };
layout(binding = 0) buffer B { int n; S stored; };
void main() {
  S local = S(true);
  n = int(stored == local);
}
