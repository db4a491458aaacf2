#include "gtests/support/compile.h"

#include <stdexcept>

namespace glslx::test {

using glslang_ext::Options;
using glslang_ext::Result;
using glslang_ext::Status;

Options vulkan13() {
  Options options;
  options.vulkan = glslang_ext::VulkanVersion::V1_3;
  return options;
}

Result compile_source(std::string_view source, const Options& options) {
  Result result = glslang_ext::compile({{"test.comp", source}}, options);
  if (result.status == Status::Success) {
    const std::string error = validation_error(result.words, result.vulkan);
    if (!error.empty()) throw std::runtime_error(error);
  }
  return result;
}

Words compile_valid(std::string_view source, const Options& options) {
  Result result = compile_source(source, options);
  if (result.status != Status::Success) {
    throw std::runtime_error(format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslang));
  }
  return std::move(result.words);
}

}  // namespace glslx::test
