#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "StandAlone/command.h"
#include "StandAlone/text.h"

namespace glslx::command {

/// Each fills `command` from the arguments after the program's name, or says why there is nothing to compile.
std::optional<Stop> parse_glslang_arguments(std::span<char* const> arguments, Command& command);
std::optional<Stop> parse_glslc_arguments(std::span<char* const> arguments, Command& command);

std::string_view glslang_help();
std::string_view glslc_help();

/// Walks over the arguments, and keeps the first reason to stop.
class ArgumentReader {
 public:
  explicit ArgumentReader(std::span<char* const> arguments) : rest_(arguments) {}

  /// Moves to the next argument. False at the end, or once there is a reason to stop.
  bool advance();
  std::string_view current() const { return current_; }

  /// The rest of the current argument, if it starts with `prefix`.
  std::optional<std::string_view> after(std::string_view prefix) const;

  /// Takes the next argument as the value of the current one. Its absence is a usage error.
  std::string_view take_value();
  /// The value of `name=value` or of `name value`.
  std::optional<std::string_view> value_of(std::string_view name);

  void stop(Stop::Kind kind, std::string message = {});
  void fail(std::string message) { stop(Stop::Kind::UsageError, std::move(message)); }
  void unsupported(std::string what) { stop(Stop::Kind::Unsupported, std::move(what)); }
  void unsupported_option() { unsupported("the option " + quote(current_)); }
  void invalid_value(std::string_view value) { fail("invalid value " + quote(value) + " for " + quote(current_)); }
  const std::optional<Stop>& reason_to_stop() const { return stop_; }

 private:
  std::span<char* const> rest_;
  std::string_view current_;
  std::optional<Stop> stop_;
};

/// Whether both commands have this option and upstream lacks it.
bool is_own_option(std::string_view option);
/// Whether it is one of those that upstream could not obey, and that change the module or the verdict.
bool is_matrix_option(std::string_view option);
void read_matrix_option(ArgumentReader& reader, glslang_ext::MatrixOptions& options);
/// Handles the current argument if it is one of our own.
bool read_own_option(ArgumentReader& reader, Command& command);

/// Adds `NAME` or `NAME=VALUE`. As upstream has it, the first form defines an empty macro.
void define_macro(ArgumentReader& reader, std::string_view definition, Command& command);

/// A whole argument as a decimal number.
std::optional<uint32_t> parse_count(std::string_view text);

/// Reads `khr`, `nv`, `emulate` or `auto`.
std::optional<glslang_ext::MatrixTarget> parse_matrix_target(std::string_view text);
std::string_view name_of(glslang_ext::MatrixTarget target);

/// Reads `vulkan1.N`.
std::optional<glslang_ext::VulkanVersion> parse_vulkan_version(std::string_view text);

/// Reads `1.N` after the prefix, which differs between the commands.
std::optional<glslang_ext::SpirvVersion> parse_spirv_version(std::string_view text, std::string_view prefix);

}  // namespace glslx::command
