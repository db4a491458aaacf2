// args: -V
// expect: error
#version 460
layout(local_size_x = 8) in;
layout(local_size_x = 16) in;  // reports: WorkgroupSizeChanged
layout(local_size_z = 4096) in;  // reports: WorkgroupTooLarge
layout(local_size_y = 0) in;  // reports: ExtentOutOfRange
layout(bindng = 0) buffer A { int a; };  // reports: UnknownLayoutQualifier
layout(binding) buffer B { int b; };  // reports: LayoutValue
layout(binding = 1, std430 = 1) buffer C { int c; };  // reports: LayoutValue
layout(binding = 2, align = 12) buffer D { int d; };  // reports: NotPowerOfTwo
layout(constant_id = 0) const int kSlot = 3;
layout(binding = kSlot) buffer E { int e; };  // reports: SpecializedTooLate
layout(constant_id = 0) const int kTwin = 1;  // reports: DuplicateConstantId
layout(constant_id = 1) const ivec2 kPair = ivec2(1);  // reports: SpecializedComposite
const shared int both = 1;  // reports: ConflictingQualifiers
readonly int plain;  // reports: QualifierNotAllowed
highp bool flag;  // reports: TypeWithoutPrecision
precision highp vec2;  // reports: BadPrecisionStatement
void main() {}
