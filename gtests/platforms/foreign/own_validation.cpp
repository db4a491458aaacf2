// Takes the place of gtests/support/spirv.cpp where there is no SPIRV-Tools. Our own verifier then reads each module.

#include "glslang_ext/matrix.h"
#include "gtests/support/spirv.h"

namespace glslx::test {

std::string validation_error(const Words& module, glslang_ext::VulkanVersion /*vulkan*/) {
  const glslang_ext::Result verdict = glslang_ext::verify_matrices(module);
  if (verdict.status == glslang_ext::Status::Success) return "";
  return "invalid module: " + format_diagnostics(verdict.diagnostics, glslang_ext::MessageStyle::Glslc);
}

}  // namespace glslx::test
