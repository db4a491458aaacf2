#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "StandAlone/command.h"
#include "glslang_ext/reflect.h"

namespace glslx::command {

/// What the arguments of spirv-matrix ask for.
struct MatrixRequest {
  std::string subcommand;
  std::string input;
  std::string output{kStandardStream};
  glslang_ext::MatrixOptions options;
  std::vector<glslang_ext::Diagnostic> device_warnings;
  std::vector<std::string> specializations;  ///< Each as ID=VALUE, since the value's type is in the module.
  std::optional<uint32_t> device_index;
  glslang_ext::ReflectOptions reflection;  ///< Its specialization is the one in `options`.
  bool as_json = false;
};

std::optional<Stop> parse_matrix_request(std::span<char* const> words, MatrixRequest& request);
std::string matrix_tool_help();

/// Fills `request.options.specialization` for the constants of a module. Returns a message if it cannot.
std::optional<std::string> resolve_specializations(const std::vector<uint32_t>& words, MatrixRequest& request);

}  // namespace glslx::command
