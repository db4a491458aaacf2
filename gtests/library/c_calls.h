#pragma once

#include <memory>

#include "glslang_ext/compile_c.h"
#include "gtests/support/spirv.h"

namespace glslx::test {

using CResult = std::unique_ptr<const glslang_ext_result, decltype(&glslang_ext_release)>;

inline CResult compile_in_c(const char* text, const glslang_ext_options* options,
                            decltype(&glslang_ext_compile) step = glslang_ext_compile) {
  const glslang_ext_source source{"test.comp", text, 0};
  return {step(&source, 1, options), glslang_ext_release};
}

inline glslang_ext_options default_c_options() {
  glslang_ext_options options{};
  options.size = sizeof(options);
  return options;
}

inline CResult owned(const glslang_ext_result* result) { return {result, glslang_ext_release}; }

inline Words words_of(const CResult& result) { return {result->words, result->words + result->word_count}; }

}  // namespace glslx::test
