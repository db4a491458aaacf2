// args: -V --target-env vulkan1.3
// upstream: accepts `^NotWritable: .* is readonly$` at `\. *(\w+)` with `buffer_reference[^}]*\breadonly\b[^}]*\b$1\b`: it does not check what a reference points at
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) readonly buffer In { int i; };
layout(push_constant) uniform Push { In source; };
void main() {
  source.i = 1;
}
