#include "StandAlone/arguments.h"

namespace glslx::command {
namespace {

template <typename Version>
std::optional<Version> parse_version(std::string_view text, std::string_view prefix, Version newest) {
  if (!text.starts_with(prefix)) return std::nullopt;
  text.remove_prefix(prefix.size());
  if (text.size() != 3 || !text.starts_with("1.")) return std::nullopt;
  const int minor = text.back() - '0';
  if (minor < 0 || minor > static_cast<int>(newest)) return std::nullopt;
  return static_cast<Version>(minor);
}

}  // namespace

bool ArgumentReader::advance() {
  if (stop_ || rest_.empty()) return false;
  current_ = rest_.front();
  rest_ = rest_.subspan(1);
  return true;
}

std::optional<std::string_view> ArgumentReader::after(std::string_view prefix) const {
  if (!current_.starts_with(prefix)) return std::nullopt;
  return current_.substr(prefix.size());
}

std::string_view ArgumentReader::take_value() {
  if (rest_.empty() || *rest_.front() == '\0') {
    fail("argument to " + quote(current_) + " is missing");
    return {};
  }
  const std::string_view value = rest_.front();
  rest_ = rest_.subspan(1);
  return value;
}

void ArgumentReader::stop(Stop::Kind kind, std::string message) {
  if (!stop_) stop_ = Stop{kind, std::move(message)};
}

bool is_own_option(std::string_view option) {
  return is_one_of(option, "-Wall --no-fallback --verbose ") || option.starts_with("--diagnostics-format=");
}

bool read_own_option(ArgumentReader& reader, Command& command) {
  if (reader.current() == "-Wall") {
    // As with C compilers, -w wins wherever it stands.
    if (command.options.warnings != glslang_ext::Warnings::None) command.options.warnings = glslang_ext::Warnings::All;
    return true;
  }
  if (const auto format = reader.after("--diagnostics-format=")) {
    if (!is_one_of(*format, "json text ")) reader.invalid_value(*format);
    command.json_diagnostics = *format == "json";
    return true;
  }
  return is_own_option(reader.current());
}

void define_macro(ArgumentReader& reader, std::string_view definition, Command& command) {
  const size_t equals = definition.find('=');
  const std::string_view name = definition.substr(0, equals);
  const std::string_view value = equals == std::string_view::npos ? "" : definition.substr(equals + 1);
  if (name.empty()) reader.fail("the macro's name is missing in " + quote(reader.current()));
  command.options.macros.push_back({std::string(name), std::string(value)});
}

std::optional<glslang_ext::VulkanVersion> parse_vulkan_version(std::string_view text) {
  return parse_version(text, "vulkan", glslang_ext::VulkanVersion::V1_4);
}

std::optional<glslang_ext::SpirvVersion> parse_spirv_version(std::string_view text, std::string_view prefix) {
  return parse_version(text, prefix, glslang_ext::SpirvVersion::V1_6);
}

}  // namespace glslx::command
