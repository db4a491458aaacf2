#pragma once

#include <map>
#include <span>
#include <string>

#include "gtests/support/shader_file.h"

namespace glslx::test {

/// One shader of a scene, which is compiled with `macro` defined.
struct ScenePart {
  const char* macro;
  const char* ending;
};

/// By the macro of their part.
using SceneModules = std::map<std::string, Words>;

/// All the shaders of one pipeline, in one file.
class SceneFile : public ShaderFile {
 public:
  /// The scene has those of the `parts` whose macro it tests.
  SceneFile(const std::filesystem::path& path, std::span<const ScenePart> parts);

  /// Anything but valid modules throws.
  SceneModules modules(CompileFunction compiler, const std::string& further = "") const;

  /// The arguments of `// reference:`. They pick a form with the same result, where upstream compiles the scene
  /// wrongly.
  std::string reference_arguments() const;

  /// The differences from upstream's modules that no waiver covers, and the waivers that cover nothing.
  std::string interface_faults() const;

 protected:
  glslang_ext::Result compile_part(const ScenePart& part, const std::filesystem::path& source, CompileFunction compiler,
                                   const std::string& further) const;

 private:
  std::string text_;
  std::vector<ScenePart> parts_;
};

/// The names of the scenes in a folder of Test/.
std::vector<std::string> scene_names(const std::string& folder);

/// The numbers in a comment. Anything else in it throws.
std::vector<float> parse_numbers(const std::string& text);

}  // namespace glslx::test
