#version 460
#extension GL_GOOGLE_cpp_style_line_directive : require
layout(binding = 0) buffer Data { uint n; };
void main() {
  n *= 3u;
#line 70 "template.glsl"
  n /= 5u;
}
// args: -V -g
// expect: valid
// has: (?s)(%\d+) = OpString "lines-and-source.comp"$.*OpSource GLSL 460 \1 ".*^  n \*= 3u;$
// has: (?s)(%\d+) = OpString "lines-and-source.comp"$.*OpLine \1 5 \d+$((?!OpLine).)* = OpIMul %\d
// has: (?s)(%\d+) = OpString "template.glsl"$.*OpLine \1 70 \d+$((?!OpLine).)* = OpUDiv %\d
// why: -g keeps the source, and each instruction follows the OpLine of its statement, which #line can move.
