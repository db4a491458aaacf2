#include "StandAlone/matrix_tool/request.h"

#include <algorithm>
#include <bit>
#include <charconv>

#include "StandAlone/arguments.h"
#include "glslang_ext/reflect.h"

namespace glslx::command {
namespace {

using glslang_ext::IntelNumbering;
using glslang_ext::MatrixTarget;
using glslang_ext::ScalarType;

/// Beside -o and --intel-numbering, which all have.
bool takes_option(std::string_view subcommand, std::string_view option) {
  if (subcommand == "verify") return is_one_of(option, "--device --specialize ");
  if (subcommand == "convert") return is_one_of(option, "--device --specialize --subgroup-size --to ");
  if (subcommand == "info") return is_one_of(option, "--json --specialize ");
  return subcommand == "device" && option == "--index";
}

void read_tool_option(ArgumentReader& reader, MatrixRequest& request) {
  const std::string_view name = reader.current().substr(0, reader.current().find('='));
  if (name == "-o" && request.subcommand != "verify") {
    request.output = reader.value_of("-o").value_or("");
  } else if (const auto numbering = reader.value_of("--intel-numbering")) {
    if (!is_one_of(*numbering, "intel mlir ")) reader.invalid_value(*numbering);
    request.options.intel_numbering = *numbering == "mlir" ? IntelNumbering::Mlir : IntelNumbering::Intel;
  } else if (!takes_option(request.subcommand, name)) {
    reader.fail(request.subcommand + " has no option " + quote(name));
  } else if (const auto target = reader.value_of("--to")) {
    request.options.target = parse_matrix_target(*target).value_or(MatrixTarget::AsWritten);
    if (request.options.target == MatrixTarget::AsWritten) reader.invalid_value(*target);
  } else if (const auto setting = reader.value_of("--specialize")) {
    request.specializations.emplace_back(*setting);
  } else if (const auto index = reader.value_of("--index")) {
    request.device_index = parse_count(*index);
    if (!request.device_index) reader.invalid_value(*index);
  } else if (name == "--json") {
    request.as_json = true;
  } else {
    read_matrix_option(reader, request.options);
  }
}

template <class Number, class... Base>
std::optional<Number> whole_number(std::string_view text, Base... base) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::optional<uint64_t> bits_for(ScalarType type, std::string_view text) {
  if (is_one_of(text, "false true ")) return text == "true";
  if (text.starts_with("0x")) return whole_number<uint64_t>(text.substr(2), 16);
  if (type >= ScalarType::Float16) {
    // No size can depend on a float, so the narrow ones need no exact bits.
    const std::optional<double> value = whole_number<double>(text);
    if (!value) return std::nullopt;
    return type == ScalarType::Float64 ? std::bit_cast<uint64_t>(*value)
                                       : std::bit_cast<uint32_t>(static_cast<float>(*value));
  }
  if (type == ScalarType::Uint64) return whole_number<uint64_t>(text);
  const std::optional<int64_t> value = whole_number<int64_t>(text);
  if (!value || type == ScalarType::Int64) return value;
  // The integer types come in pairs, from 8 bits up.
  const int width =
      type < ScalarType::Int8 ? 1 : 8 << (static_cast<int>(type) - static_cast<int>(ScalarType::Int8)) / 2;
  return *value < int64_t{1} << width && *value >= -(int64_t{1} << (width - 1)) ? value : std::nullopt;
}

}  // namespace

std::optional<Stop> parse_matrix_request(std::span<char* const> arguments, MatrixRequest& request) {
  ArgumentReader reader(arguments);
  std::vector<std::string_view> files;
  while (reader.advance()) {
    const std::string_view argument = reader.current();
    if (is_one_of(argument, "-h --help --version ")) {
      reader.stop(argument == "--version" ? Stop::Kind::Version : Stop::Kind::Help);
    } else if (request.subcommand.empty()) {
      request.subcommand = argument;
      if (!is_one_of(argument, "as convert device dis info verify "))
        reader.fail(quote(argument) + " is no subcommand");
    } else if (argument.starts_with('-') && argument != kStandardStream) {
      read_tool_option(reader, request);
    } else {
      files.push_back(argument);
    }
  }
  if (request.subcommand.empty()) reader.fail("the subcommand is missing");
  const bool takes_file = request.subcommand != "device";
  if (files.size() != (takes_file ? 1 : 0))
    reader.fail(request.subcommand + (takes_file ? " takes one file" : " takes no file"));
  if (request.subcommand == "convert" && request.options.target == MatrixTarget::AsWritten)
    reader.fail("convert needs --to");
  if (!files.empty()) request.input = files[0];
  const bool names_output =
      std::ranges::any_of(arguments, [](std::string_view argument) { return argument.starts_with("-o"); });
  if (is_one_of(request.subcommand, "as convert ") && !names_output) reader.fail(request.subcommand + " needs -o");
  return reader.reason_to_stop();
}

std::optional<std::string> resolve_specializations(const std::vector<uint32_t>& words, MatrixRequest& request) {
  const std::optional<glslang_ext::Reflection> module =
      request.specializations.empty() ? std::nullopt : glslang_ext::reflect(words);
  // A module that cannot be read has its own error.
  if (!module) return std::nullopt;
  for (const std::string_view setting : request.specializations) {
    const std::string_view key = setting.substr(0, setting.find('='));
    const auto constant = std::ranges::find_if(module->specialization_constants, [&](const auto& each) {
      return parse_count(key) ? each.id == parse_count(key) : !key.empty() && each.name == key;
    });
    if (constant == module->specialization_constants.end())
      return "the module has no specialization constant " + quote(key);
    const std::optional<uint64_t> bits =
        bits_for(constant->type, setting.substr(std::min(key.size() + 1, setting.size())));
    if (!bits) return quote(setting) + " must be ID=VALUE, with a value of the constant's type";
    request.options.specialization[constant->id] = *bits;
  }
  return std::nullopt;
}

std::string_view matrix_tool_help() {
  return R"(Usage: spirv-matrix SUBCOMMAND [option]... [FILE]

Checks, prints and converts the NV, KHR and INTEL matrix code of a SPIR-V module. A FILE of - is standard input.

  verify FILE                  Report each broken rule; the status is 1 if there is one
  info FILE [--json]           List the matrix types and multiply-adds
  dis FILE [-o OUT]            Print assembly, with a comment on each matrix type
  as FILE -o OUT               Assemble that again
  convert FILE -o OUT --to khr|nv|emulate|auto
                               Take the matrices to another dialect, to plain SPIR-V, or to what the device runs
  device [-o OUT] [--index N]  Write a Vulkan device's matrix properties as JSON

  --device FILE                verify, convert: refuse matrices that this device lacks
  --specialize ID=VALUE        verify, info, convert: take a constant, by id or name, as a pipeline would set it
  --subgroup-size=N            convert: the size that the pipeline will run with
  --intel-numbering=mlir|intel Whether RowMajor is 1 (MLIR) or 0 (Intel's tools) in a module with joint matrices
  --version, --help
)";
}

}  // namespace glslx::command
