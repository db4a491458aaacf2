// args: -V
// expect: error
#version 460
struct Light { vec3 colour; };
layout(binding = 0) writeonly buffer Results { int results[]; };
layout(binding = 1) uniform Settings { int setting; };
int open[];
void main() {
  vec2 pair = vec2(0);
  int n = 0;
  Light light;
  open[n] = 1;  // reports: UnsizedArrayIndex
  n = open.length();  // reports: LengthUnknown
  pair.z = 1.0;  // reports: SwizzleOutOfRange
  pair = pair.xg;  // reports: BadSwizzle
  pair.xx = pair;  // reports: NotWritable
  n[0] = 1;  // reports: NotIndexable
  pair[2] = 1.0;  // reports: IndexOutOfRange
  pair[1.0] = 1.0;  // reports: NotAnInteger
  light.color = vec3(1);  // reports: NoSuchMember
  n = pair.size();  // reports: NoSuchMethod
  n = results[0];  // reports: ReadOfWriteOnly
  setting = 1;  // reports: NotWritable
  bool same = open == open;  // reports: WholeUseOfUnsized WholeUseOfUnsized
  n = Settings;  // reports: NotAVariable
  n = seting;  // reports: Undeclared
}
