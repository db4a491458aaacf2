// args: -V --target-env vulkan1.3
// upstream: accepts `^NoNullValue` at `(\w+) +\w+ *= *\{ *\}` with `buffer_reference.*\bbuffer +$1\b`: SPIR-V has no null value for a physical pointer; it drops an unused variable
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_null_initializer : require
layout(buffer_reference) buffer R { int i; };
void main() {
  R r = {};
}
