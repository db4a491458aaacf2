#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gtests/support/library_job.h"
#include "gtests/support/spirv.h"

namespace glslx::test {

/// What a run of glslangValidator left behind.
struct Compiled {
  int status = 0;
  std::string messages = {};
  std::optional<Words> module = {};
};

/// A test shader, which describes itself in comments of the form `// key: value`.
class ShaderFile {
 public:
  /// A relative path starts at Test/.
  explicit ShaderFile(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }

  const std::vector<std::string>& lines() const { return lines_; }

  std::vector<std::string> values(std::string_view key) const;

  /// Throws unless exactly one comment has the key.
  std::string value(std::string_view key) const;

  /// True if `// expect:` asks for a module, with or without warnings.
  bool must_compile() const { return !value("expect").starts_with("error"); }

  /// The version of Vulkan that `// args:` asks for.
  glslang_ext::VulkanVersion vulkan() const;

  /// Runs our glslangValidator in the shader's folder, with `// args:`, --no-fallback and any further arguments.
  Compiled compile(const std::string& further = "") const;

  /// The same for a shader that must give a valid module: anything else throws.
  Words compile_valid(const std::string& further = "") const;

  /// A call of a library with the options of `// args:`.
  LibraryJob library_job() const;

 private:
  std::filesystem::path path_;
  std::vector<std::string> lines_;
};

/// The shaders in Test/ itself and in Test/kernels, as paths from Test/.
std::vector<std::string> golden_shaders();
std::vector<std::string> kernel_shaders();

/// Both kinds.
std::vector<ShaderFile> all_test_shaders();

/// The kernels in Test/emulated, which lavapipe runs only when they are emulated.
std::vector<std::string> emulated_shaders();

/// The shaders in Test/differences. Each shows one cause of differences from upstream, and its waivers also hold for
/// generated shaders.
std::vector<std::string> witness_shaders();

/// Names a test after its shader, with the ending unless that is ".comp".
std::string shader_test_name(const testing::TestParamInfo<std::string>& info);

}  // namespace glslx::test
