// args: -V --target-env vulkan1.3 -fpermissive
// expect: valid
// has: OpMemberDecorate %\d+ 0 Offset 8
// has: OpSMod
// has: OpCapability Float16
#version 460
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_NV_cooperative_vector : require
layout(binding = 1) buffer Shifted { layout(offset = 4) vec2 shifted; };  // reports: MisalignedOffset
layout(binding = 2) buffer Data { float16_t a, b; int n; float data[]; };
layout(binding = 3) buffer Limits { int most; } limits;
layout(push_constant) uniform limits { int least; };  // reports: Redefinition
layout(buffer_reference, buffer_reference_align = 4) buffer Loose { int i; double d; };  // reports: ReferenceUnderaligned
struct Material { sampler2D colour; };
void unused(Material material) {}  // reports: OpaqueInStruct
void main() {
  a += b;  // reports: StorageOnlyType
  n = int(+(least > limits.most));  // reports: BadUnaryOperand
  shifted.x = float(bfloat16_t(true));  // reports: BadConstructorArgument
  shifted.y = (data, 1.0);  // reports: WholeUseOfUnsized
  coopvecNV<int, 4> v = coopvecNV<int, 4>(n);
  n = (v % v)[0];  // reports: BadBinaryOperands
}
