#pragma once

#include "SPIRV/lower/builtin_call.h"

namespace glslx::spirv {

/// `abortEXT`. Its message is a struct in the scalar layout: the text, padded with zeros to whole words, and then each
/// further argument.
class AbortCall : public BuiltinCall {
 public:
  using BuiltinCall::BuiltinCall;

  ResultId lower();

 private:
  ResultId text_type(size_t word_count, bool has_stride);
};

}  // namespace glslx::spirv
