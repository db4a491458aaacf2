#include "StandAlone/arguments.h"

#include <charconv>

#include "StandAlone/device_file.h"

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

std::optional<std::string_view> ArgumentReader::value_of(std::string_view name) {
  return current_ == name ? take_value() : after(std::string(name) + "=");
}

void ArgumentReader::stop(Stop::Kind kind, std::string message) {
  if (!stop_) stop_ = Stop{kind, std::move(message)};
}

bool is_own_option(std::string_view option) {
  return is_one_of(option, "-Wall --no-fallback --spirv-opt --verbose ") ||
         option.starts_with("--diagnostics-format=") || is_matrix_option(option);
}

bool is_matrix_option(std::string_view option) {
  return is_one_of(option.substr(0, option.find('=')), "--device --matrix-dialect --subgroup-size ");
}

void read_matrix_option(ArgumentReader& reader, glslang_ext::MatrixOptions& options) {
  if (const auto dialect = reader.value_of("--matrix-dialect")) {
    options.target = parse_matrix_target(*dialect).value_or(glslang_ext::MatrixTarget::AsWritten);
    if (options.target == glslang_ext::MatrixTarget::AsWritten) reader.invalid_value(*dialect);
  } else if (const auto size = reader.value_of("--subgroup-size")) {
    options.subgroup_size = parse_count(*size).value_or(0);
    if (options.subgroup_size == 0) reader.invalid_value(*size);
  } else if (const auto path = reader.value_of("--device")) {
    if (const auto fault = read_device_file(std::string(*path), options.device.emplace())) reader.fail(*fault);
  }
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
  if (is_matrix_option(reader.current())) read_matrix_option(reader, command.options.matrices);
  command.uses_spirv_opt |= reader.current() == "--spirv-opt";
  return is_own_option(reader.current());
}

void define_macro(ArgumentReader& reader, std::string_view definition, Command& command) {
  const size_t equals = definition.find('=');
  const std::string_view name = definition.substr(0, equals);
  const std::string_view value = equals == std::string_view::npos ? "" : definition.substr(equals + 1);
  if (name.empty()) reader.fail("the macro's name is missing in " + quote(reader.current()));
  command.options.macros.push_back({std::string(name), std::string(value)});
}

std::optional<uint32_t> parse_count(std::string_view text) {
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::string_view name_of(glslang_ext::MatrixTarget target) {
  static constexpr char kTargetNames[][8] = {"", "khr", "nv", "emulate", "auto"};
  return kTargetNames[static_cast<size_t>(target)];
}

std::optional<glslang_ext::MatrixTarget> parse_matrix_target(std::string_view text) {
  using glslang_ext::MatrixTarget;
  for (const MatrixTarget target : {MatrixTarget::Khr, MatrixTarget::Nv, MatrixTarget::Emulate, MatrixTarget::Auto}) {
    if (text == name_of(target)) return target;
  }
  return std::nullopt;
}

std::optional<glslang_ext::VulkanVersion> parse_vulkan_version(std::string_view text) {
  return parse_version(text, "vulkan", glslang_ext::VulkanVersion::V1_4);
}

std::optional<glslang_ext::SpirvVersion> parse_spirv_version(std::string_view text, std::string_view prefix) {
  return parse_version(text, prefix, glslang_ext::SpirvVersion::V1_6);
}

}  // namespace glslx::command
