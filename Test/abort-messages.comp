// args: -V --target-env vulkan1.3
// expect: silent
// has: OpConstantDataKHR %\d+ 1684234849 0
// has: OpMemberDecorate %\d+ 2 Offset 16
// why: The text is padded to whole words, and the arguments follow it in the scalar layout.
#version 450
#extension GL_EXT_abort : require
layout(binding = 0) buffer State { int count; };
struct Report { int code; mat2 turn; vec3 sides[2]; };
int checked(int value) {
  if (value < 0) abortEXT("abcd", value, 2.0lf);
  return value;
}
void main() {
  for (int i = 0; i < 4; i += checked(count)) count > 8 ? abortEXT() : abortEXT("%d", count == 1);
  if (count == 3) checked((abortEXT("in an expression"), 1));
  abortEXT("last", Report(7, mat2(count), vec3[](vec3(count), vec3(0))), bvec2(count));
  count = 0;
}
