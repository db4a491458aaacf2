#pragma once

#include <glslang/Public/ShaderLang.h>

#include <string>
#include <string_view>
#include <vector>

#include "glslang_ext/compile.h"

/// The two logs of a shader or a program. Upstream's header only names this class.
class TInfoSink {  // NOLINT(readability-identifier-naming)
 public:
  /// The messages start as upstream's do. `context`, such as "Linking compute stage: ", comes before the place.
  void add(std::vector<glslang_ext::Diagnostic> diagnostics, EShMessages messages, std::string_view context = "");
  void add_error(std::string_view message) { info.append("ERROR: ").append(message).append("\n"); }

  std::string info;
  std::string debug;
};
