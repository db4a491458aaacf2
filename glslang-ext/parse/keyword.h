#pragma once

#include <cstdint>
#include <string_view>

#include "glslang-ext/builtins/feature.h"
#include "glslang-ext/tree/type.h"

namespace glslx {

enum class KeywordKind : uint8_t {
  Unclassified,
  None,
  Type,         ///< The value is a `TypeId`.
  GenericType,  ///< The value is a `GenericType`.
  Qualifier,    ///< The value is a `Qualifier`.
  Precision,    ///< The value is a `Precision`.
  Intrinsic,    ///< The value is an `IntrinsicKind`.
  Bool,
  Layout,
  DefaultPrecision,
  Struct,
  If,
  Else,
  Switch,
  Case,
  Default,
  For,
  While,
  Do,
  Break,
  Continue,
  Return,
  Discard,   ///< The value is a `StmtKind`.
  Unusable,  ///< Reserved, or of other stages or of OpenGL.
};

/// A word is a keyword only while its feature is on; otherwise a shader may declare it.
struct Keyword {
  KeywordKind kind = KeywordKind::Unclassified;
  Feature feature = Feature::Core;
  uint32_t value = 0;
};

SmallVector<std::string_view> generic_type_names();
Keyword classify_word(std::string_view word, Types& types, bool has_counters);

}  // namespace glslx
