#pragma once

#include "SPIRV/lower/builtin_call.h"

namespace glslx::spirv {

/// Texture and image functions.
class ImageCall : public BuiltinCall {
 public:
  using BuiltinCall::BuiltinCall;

  ResultId lower();

 private:
  struct ImageArguments;

  // These stay out of the frame of `lower`, which nested calls multiply.
  [[gnu::noinline]] void evaluate_handle(ImageArguments& given);
  [[gnu::noinline]] void evaluate_texel(ImageArguments& given, ExprId texel);
  [[gnu::noinline]] ResultId finish(ImageArguments& given);
  [[gnu::noinline]] ResultId atomic();

  /// The type with 32-bit floats in place of 16-bit ones, which the instructions do not take in Vulkan.
  TypeId widened(TypeId type);
  ResultId image_instruction(ImageArguments& given);
  ResultId access_texel(ImageArguments& given, Op opcode, const Words& operands);
  bool settle_level(ImageArguments& given);
  ResultId footprint(ImageArguments& given);
  ResultId sample_texture(ImageArguments& given);
  Words optional_image_operands(ImageArguments& given, Access access);
};

}  // namespace glslx::spirv
