#pragma once

#include <cstdint>
#include <optional>

#include "glslang-ext/tree/ids.h"

namespace glslx {

/// An array length or a type parameter. It has no implicit value, so that the default of a specialization constant
/// cannot be used by accident.
class Extent {
 public:
  /// The length of an array declared with `[]`.
  constexpr Extent() = default;
  static constexpr Extent literal(uint32_t value) { return {value, Form::Literal}; }
  static constexpr Extent specialized(SpecExprId id) { return {id.index, Form::Specialized}; }

  constexpr bool is_unsized() const { return form_ == Form::Unsized; }
  constexpr bool is_literal() const { return form_ == Form::Literal; }
  constexpr std::optional<uint32_t> as_literal() const { return is_literal() ? std::optional(payload_) : std::nullopt; }
  /// None unless the extent is specialized.
  constexpr SpecExprId spec_expr() const { return form_ == Form::Specialized ? SpecExprId(payload_) : SpecExprId(); }
  constexpr uint64_t key() const { return uint64_t{payload_} << 2 | static_cast<uint64_t>(form_); }

  friend constexpr bool operator==(Extent, Extent) = default;

 private:
  enum class Form : uint8_t { Unsized, Literal, Specialized };
  constexpr Extent(uint32_t payload, Form form) : payload_(payload), form_(form) {}

  uint32_t payload_ = 0;
  Form form_ = Form::Unsized;
};
static_assert(sizeof(Extent) == 8);

}  // namespace glslx
