// args: -V
// expect: error
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_16bit_storage : require
layout(buffer_reference) buffer Later;
layout(buffer_reference) buffer List { int items[]; };
layout(binding = 0) buffer Data { Later later; List list; float16_t small; };
#define HALF(x) ((x) >> 1)
void main() {
  int n = 1;
  float x = 1.0;
  n = !n;  // reports: BadUnaryOperand
  x = vec2(1) + vec3(1);  // reports: BadBinaryOperands
  x = HALF(x);  // reports: BadBinaryOperands
  n += x;  // reports: CompoundResultType
  x = n > 0 ? x : true;  // reports: ConditionalSides
  n = x;  // reports: TypeMismatch
  n = later.value;  // reports: IncompleteReference
  list = list + 1;  // reports: ReferentWithoutSize
  small = -small;  // reports: StorageOnlyType
}
