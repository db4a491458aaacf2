#include "StandAlone/matrix_tool/request.h"

#include <algorithm>
#include <bit>
#include <charconv>

#include "StandAlone/arguments.h"
#include "glslang-ext/base/stage.h"

namespace glslx::command {

enum class ToolAction : uint8_t { Output, Json, Specialize, DeviceIndex, IntelNumbering, EntryPoint, Stage };

namespace {

using glslang_ext::IntelNumbering;
using glslang_ext::MatrixTarget;
using glslang_ext::ScalarType;

// clang-format off
constexpr Option kToolOptions[] = {
  heading("Options"),
  {ToolAction::Output, "-o", Takes::EqualsOrNext, "OUT", "write to OUT", {}, "as convert device dis info reflect"},
  {MatrixAction::Target, "--to", Takes::EqualsOrNext, "khr|nv|emulate|auto",
   "the dialect; auto emulates only what the device lacks", {}, "convert"},
  {MatrixAction::Device, "--device", Takes::EqualsOrNext, "FILE",
   "refuse matrices that this device lacks", {}, "convert verify"},
  {ToolAction::Specialize, "--specialize", Takes::EqualsOrNext, "ID=VALUE",
   "take a constant, by id or name, as a pipeline would set it", {}, "convert info reflect verify"},
  {MatrixAction::SubgroupSize, "--subgroup-size", Takes::EqualsOrNext, "N",
   "the subgroup size that the pipeline will use", {}, "convert"},
  {MatrixAction::IntegerDotProduct, "--integer-dot-product", {}, "",
   "let emulation use the device's shaderIntegerDotProduct", {}, "convert"},
  {ToolAction::Json, "--json", {}, "", "print JSON", {}, "info"},
  {ToolAction::EntryPoint, "--entry-point", Takes::EqualsOrNext, "NAME", "pick an entry point by name", {}, "reflect"},
  {ToolAction::Stage, "--stage", Takes::EqualsOrNext, "STAGE",
   "pick an entry point by stage, such as frag", {}, "reflect"},
  {ToolAction::DeviceIndex, "--index", Takes::EqualsOrNext, "N", "the device's place in Vulkan's list", {}, "device"},
  {ToolAction::IntelNumbering, "--intel-numbering", Takes::EqualsOrNext, "mlir|intel",
   "Whether RowMajor is 1 (MLIR) or 0 (Intel's tools) in a module with joint matrices"},
  {Action::Version, "--version", {}, "", "Print the version"},
  {Action::Help, "-h --help", {}, "", "Print this text"},
};
// clang-format on

void read_tool_option(ToolAction action, ArgumentReader& reader, MatrixRequest& request) {
  switch (action) {
    case ToolAction::Output: request.output = reader.value(); break;
    case ToolAction::Json: request.as_json = true; break;
    case ToolAction::Specialize: request.specializations.emplace_back(reader.value()); break;
    case ToolAction::EntryPoint: request.reflection.entry_point = reader.value(); break;
    case ToolAction::Stage:
      if (const std::optional<Stage> stage = stage_of_glslc_name(reader.value())) {
        request.reflection.stage = static_cast<glslang_ext::Stage>(*stage);
      } else {
        reader.invalid_value();
      }
      break;
    case ToolAction::DeviceIndex:
      request.device_index = parse_count(reader.value());
      if (!request.device_index) reader.invalid_value();
      break;
    case ToolAction::IntelNumbering:
      if (!is_one_of(reader.value(), "intel mlir")) reader.invalid_value();
      request.options.intel_numbering = reader.value() == "mlir" ? IntelNumbering::Mlir : IntelNumbering::Intel;
      break;
  }
}

void read_subcommand_option(ArgumentReader& reader, MatrixRequest& request) {
  const Argument& argument = reader.current();
  const Option* option = argument.option;
  if (option == nullptr || (option->subcommands[0] != '\0' && !is_one_of(request.subcommand, option->subcommands))) {
    const std::string_view name = argument.text().substr(0, argument.text().find('='));
    return reader.fail(request.subcommand + " has no option " + quote(name));
  }
  reader.require_value();
  if (const auto* action = argument.action<ToolAction>()) read_tool_option(*action, reader, request);
  if (const auto* action = argument.action<MatrixAction>())
    read_matrix_option(*action, reader, request.options, request.device_warnings);
}

template <class Number, class... Base>
std::optional<Number> whole_number(std::string_view text, Base... base) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base...);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// Zero for a float.
int integer_width(ScalarType type) {
  switch (type) {
    case ScalarType::Other:
    case ScalarType::Bool: return 1;
    case ScalarType::Int8:
    case ScalarType::Uint8: return 8;
    case ScalarType::Int16:
    case ScalarType::Uint16: return 16;
    case ScalarType::Int32:
    case ScalarType::Uint32: return 32;
    case ScalarType::Int64:
    case ScalarType::Uint64: return 64;
    case ScalarType::Float16:
    case ScalarType::Float32:
    case ScalarType::Float64:
    case ScalarType::BFloat16:
    case ScalarType::FloatE4M3:
    case ScalarType::FloatE5M2: break;
  }
  return 0;
}

std::optional<uint64_t> bits_for(ScalarType type, std::string_view text) {
  if (is_one_of(text, "false true")) return text == "true";
  if (text.starts_with("0x")) return whole_number<uint64_t>(text.substr(2), 16);
  const int width = integer_width(type);
  if (width == 0) {
    // No size can depend on a float, so the narrow ones need no exact bits.
    const std::optional<double> value = whole_number<double>(text);
    if (!value) return std::nullopt;
    return type == ScalarType::Float64 ? std::bit_cast<uint64_t>(*value)
                                       : std::bit_cast<uint32_t>(static_cast<float>(*value));
  }
  if (type == ScalarType::Uint64) return whole_number<uint64_t>(text);
  const std::optional<int64_t> value = whole_number<int64_t>(text);
  if (!value || type == ScalarType::Int64) return value;
  return *value < int64_t{1} << width && *value >= -(int64_t{1} << (width - 1)) ? value : std::nullopt;
}

}  // namespace

std::optional<Stop> parse_matrix_request(std::span<char* const> words, MatrixRequest& request) {
  const std::vector<Argument> arguments = match_options({kToolOptions}, words);
  ArgumentReader reader(arguments);
  std::vector<std::string_view> files;
  while (reader.advance()) {
    const std::string_view argument = reader.current().text();
    if (reader.current().does(Action::Help)) {
      reader.stop(Stop::Kind::Help);
    } else if (reader.current().does(Action::Version)) {
      reader.stop(Stop::Kind::Version);
    } else if (request.subcommand.empty()) {
      request.subcommand = argument;
      if (!is_one_of(argument, "as convert device dis info reflect verify"))
        reader.fail(quote(argument) + " is no subcommand");
    } else if (argument.starts_with('-') && argument != kStandardStream) {
      read_subcommand_option(reader, request);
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
      std::ranges::any_of(arguments, [](const Argument& argument) { return argument.does(ToolAction::Output); });
  if (is_one_of(request.subcommand, "as convert") && !names_output) reader.fail(request.subcommand + " needs -o");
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

std::string matrix_tool_help() {
  return R"(Usage: spirv-matrix SUBCOMMAND [option]... [FILE]

Checks, prints and converts the NV, KHR and INTEL matrix code of a SPIR-V module, and reflects any module.
A FILE of - is standard input.

Subcommands
  verify FILE                 Report each broken rule; the status is 1 if there is one
  info FILE                   List the matrix types and multiply-adds
  reflect FILE                Print the descriptors, inputs, outputs and Vulkan requirements as JSON
  dis FILE                    Print assembly, with a comment on each matrix type
  as FILE -o OUT              Assemble the output of dis
  convert FILE -o OUT --to TARGET
                              Take the matrices to another dialect, to plain SPIR-V, or to what the device runs
  device                      Write a Vulkan device's matrix properties as JSON
)" + describe_options({kToolOptions});
}

}  // namespace glslx::command
