// Takes the place of SPIRV-Tools and upstream in the tests that run on another platform.

#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include <optional>
#include <stdexcept>

#include "glslang_ext/compile_c.h"
#include "glslang_ext/matrix.h"
#include "glslang_ext/upstream.h"
#include "gtests/support/spirv.h"

namespace {

/// Drops what a test reports after it was skipped. The library may catch the exception that was to end it.
class RestOfTest : public testing::EmptyTestEventListener {
 public:
  static void ignore() {
    static RestOfTest* const listener = [] {
      auto* made = new RestOfTest;
      testing::UnitTest::GetInstance()->listeners().Append(made);
      return made;
    }();
    if (!listener->reporter_) listener->reporter_.emplace(&listener->dropped_);
  }

 private:
  void OnTestEnd(const testing::TestInfo& /*test*/) override { reporter_.reset(); }

  testing::TestPartResultArray dropped_;
  std::optional<testing::ScopedFakeTestPartResultReporter> reporter_;
};

/// Ends the running test, which counts as skipped unless it has already failed.
[[noreturn]] void skip_for_want_of(const char* package) {
  [&] { GTEST_SKIP() << "the rest needs " << package; }();
  RestOfTest::ignore();
  throw std::runtime_error(package);
}

}  // namespace

/// Our own verifier reads the module. The test of the same words ties it to those that spirv-val has seen.
std::string glslx::test::validation_error(const Words& module, glslang_ext::VulkanVersion /*vulkan*/) {
  const glslang_ext::Result verdict = glslang_ext::verify_matrices(module);
  if (verdict.status == glslang_ext::Status::Success) return "";
  return "invalid module: " + format_diagnostics(verdict.diagnostics, glslang_ext::MessageStyle::Glslc);
}

std::string glslx::test::disassemble(const Words& /*module*/, Ids /*ids*/) { skip_for_want_of("SPIRV-Tools"); }

glslang_ext::Result glslang_ext::upstream::compile(const std::vector<Source>& /*sources*/, const Options& /*options*/) {
  skip_for_want_of("upstream");
}

const glslang_ext_fallback* glslang_ext_upstream() { skip_for_want_of("upstream"); }
