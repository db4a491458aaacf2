// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Result Type does not logically match` at `struct (\w+) \{[^}]*\b(?:bool|bvec\d)\b` with `struct (\w+) \{[^}]*\b$1\b[\s\S]*\bbuffer \w+ \{[^}]*\b\1\b`: it passes a member of a struct in a block to a constructor without converting its bools
#version 460
struct Inner { int n; bool flag; };
struct Outer { int n; Inner inner; };
layout(binding = 0) buffer B { Outer given; int result; };
void main() {
  Outer outer = Outer(1, given.inner);
  result = outer.inner.n;
}
