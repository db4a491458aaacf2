#include "StandAlone/run/debug_output.h"

#include <cstdio>

#include "SPIRV/module/requirements.h"
#include "SPIRV/module/scalar_operation.h"
#include "StandAlone/arrays/array.h"
#include "StandAlone/run/print_to_buffer.h"
#include "api/reflect_constants.h"
#include "api/settings.h"

namespace glslx::command {
namespace {

constexpr uint32_t kCapacityWords = 1 << 20;

/// A conversion of `printf`, to which the extension adds a count for vectors, as in `%1.2v4f`.
struct Conversion {
  std::string options;  ///< The flags, the width and the precision.
  char letter = 'd';
};

/// Removes one from the start of `format`, which follows a `%`.
std::optional<Conversion> take_conversion(std::string_view& format) {
  constexpr size_t kLongestOptions = 8;
  const size_t options_end = format.find_first_not_of("-+ #0123456789.");
  const size_t letter = format.find_first_not_of("v0123456789lh", std::min(options_end, format.size()));
  if (letter == std::string_view::npos || options_end > kLongestOptions ||
      std::string_view("diouxXaAeEfFgGp").find(format[letter]) == std::string_view::npos)
    return std::nullopt;
  Conversion conversion{std::string(format.substr(0, options_end)), format[letter]};
  if (std::ranges::count(conversion.options, '.') > 1) return std::nullopt;
  format.remove_prefix(letter + 1);
  return conversion;
}

/// `value` has one component. As with the validation layer, a float under an integer's letter shows its bits.
std::string convert_one(const Conversion& conversion, const Array& value) {
  char text[512];
  const bool wants_float = std::string_view("aAeEfFgG").find(conversion.letter) != std::string_view::npos;
  const char letter = conversion.letter == 'p' ? 'x' : conversion.letter;
  const std::string format =
      (conversion.letter == 'p' ? "0x%" : "%") + conversion.options + (wants_float ? "" : "ll") + letter;
  if (wants_float) {
    std::snprintf(text, sizeof(text), format.c_str(), value.value(0));
  } else if (letter == 'd' || letter == 'i') {
    const uint32_t width = is_signed(value.type) || bits_of(value.type) == 32 ? bits_of(value.type) : 64;
    std::snprintf(text, sizeof(text), format.c_str(), static_cast<long long>(spirv::with_sign(value.bits(0), width)));
  } else {
    std::snprintf(text, sizeof(text), format.c_str(), static_cast<unsigned long long>(value.bits(0)));
  }
  return text;
}

/// `arguments` has a list of components for each.
std::string format_message(std::string_view format, const std::vector<std::vector<Array>>& arguments) {
  std::string text;
  for (auto argument = arguments.begin(); !format.empty();) {
    const char letter = format[0];
    const bool is_percent_sign = format.starts_with("%%");
    format.remove_prefix(is_percent_sign ? 2 : 1);
    const bool may_convert = letter == '%' && !is_percent_sign && argument != arguments.end();
    const std::optional<Conversion> conversion = may_convert ? take_conversion(format) : std::nullopt;
    if (!conversion) {
      text += letter;
      continue;
    }
    // "%ul" is the extension's way to write a 64-bit integer.
    if (format.starts_with('l') && !argument->empty() && bits_of(argument->front().type) == 64) format.remove_prefix(1);
    for (size_t at = 0; at < argument->size(); ++at)
      text += (at == 0 ? "" : ", ") + convert_one(*conversion, (*argument)[at]);
    ++argument;
  }
  return text.ends_with('\n') ? text : text + '\n';
}

}  // namespace

bool DebugOutput::instrument(spirv::Module& module, uint32_t binding) {
  binding_ = binding;
  for (const spirv::PrintSite& found : print_to_buffer(module, binding, kCapacityWords)) {
    Site& site = sites_.emplace_back(Site{found.format, {}});
    for (const spirv::PrintSite::Argument& argument : found.arguments) {
      const bool is_address = module.opcode_of(argument.scalar_type) == spirv::Op::TypePointer;
      const Scalar type = glslang_ext::scalar_of(glslang_ext::reflection::scalar_type_of(module, argument.scalar_type))
                              .value_or(Scalar::Uint32);
      site.arguments.push_back({is_address ? Scalar::Uint64 : type, argument.components});
    }
  }
  if (sites_.empty()) return false;
  declare(module, requirements_of(module));
  return true;
}

BufferImage DebugOutput::buffer() const {
  return {.name = "the output of debugPrintfEXT",
          .size = (1 + kCapacityWords) * sizeof(uint32_t),
          .slot = Slot{0, binding_}};
}

std::string DebugOutput::decode(std::string_view contents) const {
  const auto take = [&](Scalar type) {
    const size_t size = std::max<size_t>(bytes_of(type), sizeof(uint32_t));
    Array value{type, {}, std::string(contents.substr(0, size))};
    value.bytes.resize(size);
    contents.remove_prefix(std::min(size, contents.size()));
    return value;
  };
  const uint64_t asked_for = take(Scalar::Uint32).bits(0);
  std::string text;
  for (uint64_t site = take(Scalar::Uint32).bits(0); site != 0 && site <= sites_.size();
       site = take(Scalar::Uint32).bits(0)) {
    std::vector<std::vector<Array>> arguments;
    for (const Argument& argument : sites_[site - 1].arguments) {
      std::generate_n(std::back_inserter(arguments.emplace_back()), argument.components,
                      [&] { return take(argument.type); });
    }
    text += format_message(sites_[site - 1].format, arguments);
  }
  return asked_for > kCapacityWords ? text + "(the kernel printed more than fits in 4 MiB, and the rest is lost)\n"
                                    : text;
}

}  // namespace glslx::command
