// args: -V --target-env vulkan1.3
// expect: error 7
#version 460
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
layout(constant_id = 0) const int kLength = 6;
vector<void, 5> nothing;  // reports: BadVectorComponent
vector<float> unsized;  // reports: TypeParameterCount
vector<float, 0> empty;  // reports: ExtentOutOfRange
layout(binding = 0) buffer Data { vector<float, kLength> stored; };  // reports: SpecializedVectorInBlock
layout(location = 0) in vector<float, 5> fetched;  // reports: BadInterfaceType
vector<float, 5> five;
vector<float, 6> six;
void main() {
  five.x = 1.0;  // reports: NoSuchMember
  five[5] = 1.0;  // reports: IndexOutOfRange
  five = five + six;  // reports: BadBinaryOperands
  five = max(five, six);  // reports: NoMatchingOverload
  six = vector<float, 6>(five);  // reports: MissingComponents
  five = vector<float, 5>(six, 1.0);  // reports: UnusedConstructorArgument
  coopvecNV<int, 5>(five);  // reports: VectorKindsDiffer
  !equal(five, five);  // reports: BadUnaryOperand
}
