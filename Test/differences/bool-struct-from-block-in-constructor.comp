// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Result Type does not logically match` at `struct (\w+) \{[^}]*\b(?:bool|bvec\d)\b` with `\bbuffer \w+ \{[^}]*\b$1\b`: it passes a struct from a block to a constructor without converting its bools
#version 460
struct Inner { int n; bool flag; };
struct Outer { int n; Inner inner; };
layout(binding = 0) buffer B { Inner given; int result; };
void main() {
  Outer outer = Outer(1, given);
  result = outer.inner.n;
}
