// args: -V
// expect: error
#version 460
layout(local_size_x = 4) in;
const uint width = gl_WorkGroupSize.x;
layout(local_size_y = 2) in;  // reports: WorkgroupSizeUsed
void main() {
  int n = (int)1.5;  // reports: CastSyntax
  n = vec2(0).length;  // reports: BadSwizzle
  int list[2];
  n = list.length;  // reports: NoSuchMember
  if (n > 0) {
}
void helper() {}  // reports: NestedFunction
