#pragma once

#include <string>
#include <string_view>

#include "StandAlone/command.h"

namespace glslx::command {

/// The upstream release that a command follows. glslang puts the version of its SPIR-V generator first.
constexpr std::string_view followed_version(CommandName name) {
  return name == CommandName::Glslc ? "2026.3" : "11:16.6.0";
}

inline std::string own_version_line() {
  return std::string("glslang-ext ").append(glslang_ext::version()).append("\n");
}

/// Builds take the version from upstream's first line, or as the first number, so that line comes first.
inline std::string version_text(CommandName name) {
  const char* label = name == CommandName::Glslc ? "shaderc v" : "Glslang Version: ";
  return std::string(label).append(followed_version(name)).append("\n").append(own_version_line());
}

}  // namespace glslx::command
