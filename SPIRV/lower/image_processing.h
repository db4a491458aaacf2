#pragma once

#include "SPIRV/lower/builtin_call.h"

namespace glslx::spirv {

/// The functions of GL_QCOM_image_processing and its sequel, which may take two samplers.
class ImageProcessingCall : public BuiltinCall {
 public:
  using BuiltinCall::BuiltinCall;

  ResultId lower();
};

/// Decorates the weights, and the textures and samplers of block matching. Each pointer on the way from the variable
/// gets the decoration, since validation looks at the one that is loaded, and inlining changes which that is.
void mark_processed_images(const Module& module, SpvBuilder& builder);

}  // namespace glslx::spirv
