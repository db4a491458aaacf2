// args: -V
// expect: error
#version 460
#extension GL_EXT_spirv_intrinsics : require
struct Material { sampler2D colour; };
layout(binding = 0, r32f) readonly uniform image2D picture;
layout(binding = 1) uniform texture2D plain;
layout(binding = 2) uniform sampler filtering;
void shade(Material material) {}  // reports: OpaqueInStruct
void raw(spirv_literal int n) {}  // reports: IntrinsicParameter
int main(int n) { return n; }  // reports: BadMain
int size();
float size() { return 1.0; }  // reports: ConflictingFunction
void declared();
void again() { again(); }  // reports: Recursion
void paint(writeonly image2D target) {}
void look(sampler2D source) {}
spirv_instruction(id = 61) int load(spirv_by_reference int place);
void main() {
  declared();  // reports: UndefinedFunction
  paint(picture);  // reports: DroppedMemoryQualifier
  look(sampler2D(plain, filtering));  // reports: ConstructedSamplerArgument
  load(1);  // reports: NeedsAddress
}
