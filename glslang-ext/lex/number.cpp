#include "glslang-ext/lex/number.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <system_error>

#include "glslang-ext/lex/decimal.h"

namespace glslx {
namespace {

constexpr Number kMalformed{.fault = NumberFault::Malformed};

bool is_suffix(std::string_view text, std::string_view lower_case) {
  return std::equal(text.begin(), text.end(), lower_case.begin(), lower_case.end(),
                    [](char written, char letter) { return written == letter || written == letter - 'a' + 'A'; });
}

std::optional<NumberKind> integer_kind(std::string_view suffix) {
  if (suffix.empty()) return NumberKind::Int32;
  if (is_suffix(suffix, "u")) return NumberKind::Uint32;
  if (is_suffix(suffix, "l")) return NumberKind::Int64;
  if (is_suffix(suffix, "ul")) return NumberKind::Uint64;
  if (is_suffix(suffix, "s")) return NumberKind::Int16;
  if (is_suffix(suffix, "us")) return NumberKind::Uint16;
  return std::nullopt;
}

std::optional<NumberKind> float_kind(std::string_view suffix) {
  if (suffix.empty() || is_suffix(suffix, "f")) return NumberKind::Float32;
  if (is_suffix(suffix, "lf")) return NumberKind::Float64;
  if (is_suffix(suffix, "hf")) return NumberKind::Float16;
  return std::nullopt;
}

uint64_t largest_pattern(NumberKind kind) {
  if (kind == NumberKind::Int16 || kind == NumberKind::Uint16) return UINT16_MAX;
  return kind == NumberKind::Int32 || kind == NumberKind::Uint32 ? UINT32_MAX : UINT64_MAX;
}

Number parse_integer(std::string_view text, int base) {
  const char* end = text.data() + text.size();
  uint64_t value = 0;
  const auto [digits_end, error] = std::from_chars(text.data(), end, value, base);
  const std::optional<NumberKind> kind = integer_kind({digits_end, static_cast<size_t>(end - digits_end)});
  if (error == std::errc::invalid_argument || !kind) return kMalformed;
  if (error == std::errc::result_out_of_range || value > largest_pattern(*kind)) {
    return {.kind = *kind, .fault = NumberFault::TooLarge};
  }
  return {.kind = *kind, .integer = value};
}

Number parse_float(std::string_view spelling) {
  const std::string_view text = spelling.substr(0, spelling.find_last_of("0123456789.") + 1);
  const std::optional<NumberKind> kind = float_kind(spelling.substr(text.size()));
  if (!kind) return kMalformed;
  // Reading a float as a double first would round twice.
  const std::optional<double> value =
      read_decimal(text, *kind == NumberKind::Float32 ? BinaryFormat::Float : BinaryFormat::Double);
  return value ? Number{.kind = *kind, .real = *value} : kMalformed;
}

}  // namespace

Number parse_number(std::string_view spelling) {
  if (spelling.starts_with("0x") || spelling.starts_with("0X")) return parse_integer(spelling.substr(2), 16);
  const auto is_float_mark = [](char c) { return c == '.' || c == 'e' || c == 'E'; };
  if (std::any_of(spelling.begin(), spelling.end(), is_float_mark)) return parse_float(spelling);
  return parse_integer(spelling, spelling.starts_with('0') ? 8 : 10);
}

}  // namespace glslx
