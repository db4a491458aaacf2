// args: -V
// expect: error
#version 460
#extension GL_EXT_spirv_intrinsics : require
struct Outer { struct Inner { int a; } inner; };  // reports: EmbeddedStruct
spirv_instruction(set = "GLSL.std.450") float root(float x);  // reports: InstructionWithoutId
void first() {
  int a = 1  // reports: MissingSemicolon
}
void second() {
  int b = * 2;  // reports: UnexpectedToken
  int typedef;  // reports: UnusableKeyword
  int c = 09;  // reports: MalformedLiteral
  int d = 4294967296;  // reports: LiteralTooLarge
}
void main() {
  first();  // reports: UnexpectedEnd
