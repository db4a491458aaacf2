// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_ARM_tensors : require
#extension GL_EXT_bfloat16 : require
layout(binding = 0) uniform tensorARM<int> no_rank;  // reports: TypeParameterCount
layout(binding = 1) uniform tensorARM<void, 1> no_element;  // reports: BadTensorElement
layout(binding = 2) uniform tensorARM<int, 0> no_axis;  // reports: ExtentOutOfRange
layout(binding = 3) uniform tensorARM<bfloat16_t, 1> brains;  // reports: NeedsExtension
layout(binding = 4) uniform readonly tensorARM<int, 1> source;
layout(binding = 5) uniform writeonly tensorARM<int, 1> target;
tensorARM<int, 1> loose;  // reports: OpaqueVariable
uint at[1];
int value;
void main() {
  tensorReadARM(source, at);  // reports: MatrixArgumentCount
  tensorReadARM(value, at, value);  // reports: BadMatrixArgument
  tensorReadARM(target, at, value);  // reports: ReadOfWriteOnly
  tensorWriteARM(source, at, value);  // reports: NotWritable
  tensorReadARM(source, uint[](0, 0), value);  // reports: TensorCoordinateCount
  tensorWriteARM(target, at, 1u);  // reports: BadMatrixArgument
  tensorReadARM(source, at, value, gl_TensorOperandsOutOfBoundsValueARM);  // reports: BadTensorOperands
  tensorWriteARM(target, at, value, gl_TensorOperandsOutOfBoundsValueARM, 0);  // reports: BadTensorOperands
  tensorReadARM(source, at, value, 64);  // reports: BadTensorOperands
  tensorReadARM(source, at, value, 0, 1);  // reports: BadTensorOperands
  tensorReadARM(source, at, value, gl_TensorOperandsOutOfBoundsValueARM, value);  // reports: NotConstant
  tensorSizeARM(source, 1);  // reports: ValueOutOfRange
  tensorSizeARM(source, at[0]);  // reports: NotConstant
  source[0];  // reports: NotIndexable
}
