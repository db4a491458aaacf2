// args: -V --target-env vulkan1.3
// upstream: accepts `^NoValue: .* its type is function` at `\) *\{ *\w+ *;|^ *\( *\w+ *\) *;`: the name of a function is no value, also in parentheses or directly after a brace
#version 460
void drop() { drop; }
void main() {
  (drop);
}
