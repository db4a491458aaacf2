// args: -V --target-env vulkan1.3
// upstream: accepts `^NoValue: .* its type is function` at `(?<![\w>\])] |[\w>\])])\(.*,|(^|\)) *\w+ *;`: the name of a function is no value, even where it is discarded
#version 460
void f() {}
void main() {
  (f, 1);
  f;
  if (true) f;
}
