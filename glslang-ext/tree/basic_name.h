#pragma once

#include <optional>
#include <string_view>

#include "glslang-ext/tree/scalar.h"

namespace glslx {

/// A scalar, vector or matrix type as a keyword spells it.
struct BasicName {
  Scalar scalar = Scalar::Bool;
  uint8_t rows = 1;
  uint8_t columns = 1;
  bool is_sized_alias = false;  ///< Such as `int32_t` for `int`.
};

namespace basic_name_detail {

struct Alias {
  char name[10];
  char prefix[4];
  Scalar scalar;
};
inline constexpr Alias kAliases[] = {
    {"int32_t", "i32", Scalar::Int32},
    {"uint32_t", "u32", Scalar::Uint32},
    {"float32_t", "f32", Scalar::Float32},
    {"float64_t", "f64", Scalar::Float64},
};

constexpr bool is_size(char digit) { return digit >= '2' && digit <= '4'; }

/// Looks `text` up among the scalars' names or their prefixes.
constexpr std::optional<BasicName> with_scalar(BasicName shape, std::string_view text, bool is_prefix) {
  // Every new name of a shader comes here, and few are as short as `double` or end as `int8_t` does.
  if (!is_prefix && text.size() > std::string_view("double").size() && !text.ends_with("_t")) return std::nullopt;
  const char first = text.empty() ? '\0' : text[0];
  const auto matches = [&](const auto& row) {
    const char* spelling = is_prefix ? row.prefix : row.name;
    return spelling[0] == first && text == spelling;
  };
  for (uint32_t index = 0; index < kScalarCount; ++index) {
    if (matches(kScalarInfo[index])) return BasicName{static_cast<Scalar>(index), shape.rows, shape.columns};
  }
  for (const Alias& alias : kAliases) {
    if (matches(alias)) return BasicName{alias.scalar, shape.rows, shape.columns, true};
  }
  return std::nullopt;
}

}  // namespace basic_name_detail

/// The type that a keyword such as `uint`, `f16vec4` or `mat2x3` names.
constexpr std::optional<BasicName> parse_basic_name(std::string_view name) {
  using basic_name_detail::is_size;
  using basic_name_detail::with_scalar;
  if (name.size() < 3) return std::nullopt;
  if (!is_size(name.back())) return with_scalar({}, name, false);

  BasicName shape{.rows = static_cast<uint8_t>(name.back() - '0')};
  name.remove_suffix(1);
  if (name.ends_with("vec")) return with_scalar(shape, name.substr(0, name.size() - 3), true);

  shape.columns = shape.rows;
  if (name.back() == 'x' && is_size(name[name.size() - 2])) {
    shape.columns = static_cast<uint8_t>(name[name.size() - 2] - '0');
    name.remove_suffix(2);
  }
  if (!name.ends_with("mat")) return std::nullopt;
  const std::optional<BasicName> matrix = with_scalar(shape, name.substr(0, name.size() - 3), true);
  return matrix && kFloatScalars.has(matrix->scalar) ? matrix : std::nullopt;
}

}  // namespace glslx
