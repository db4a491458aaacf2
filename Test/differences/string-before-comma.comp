// args: -V --target-env vulkan1.3
// upstream: accepts `^NoValue: .* its type is string$` at `(?:^|[;{})]) *\( *"[^"]*" *,`: a string is only the format of a call, and no value that a comma could discard
#version 460
#extension GL_EXT_debug_printf : require
void main() {
  ("lost", 1);
}
