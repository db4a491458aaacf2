// args: -V --target-env vulkan1.3
// upstream: refuses `scalar integer expression required` at `(\w+) *\[` with `buffer_reference.*\bbuffer +(\w+)\b[\s\S]*\b\1 +$1\b`: an index on a reference may have 64 bits, as an offset may
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_buffer_reference2 : require
layout(binding = 0) buffer Data { int n; float data[]; };
layout(buffer_reference) buffer R { float x; };
layout(push_constant) uniform Push { R r; };
void main() {
  r[int64_t(n)].x = 1;
}
