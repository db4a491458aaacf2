#pragma once

#include <cstdint>
#include <span>

#include "glslang-ext/base/stage.h"
#include "glslang-ext/builtins/feature.h"
#include "glslang-ext/tree/entry_point.h"
#include "glslang-ext/tree/qualifiers.h"

namespace glslx {

enum class Qualifier : uint8_t {
#define QUALIFIER(name, ...) name,
#define MEMORY QUALIFIER
#include "glslang-ext/sema/qualifiers.def"
#undef MEMORY
#undef QUALIFIER
  Count,
};

using QualifierSet = WideFlags<Qualifier>;

/// What a qualifier cannot be combined with.
enum class QualifierGroup : uint8_t {
  Repeatable,  ///< Nothing.
  Alone,       ///< Itself.
  Passing,     ///< Itself and those of `Storage`.
  Storage,     ///< Those of its group and of `Passing`.
  // Each of the rest excludes those of its group.
  Coherence,
  Interpolation,
  Auxiliary,
};

/// What follows `=` in `layout(...)`.
enum class QualifierArgument : uint8_t {
  None,
  Number,      ///< Zero or more.
  Size,        ///< One or more.
  Alignment,   ///< A power of two.
  Expression,  ///< It need not be constant, and the value is its `ExprId`.
};

struct QualifierInfo {
  QualifierGroup group;
  QualifierArgument argument;
  Stages stages;
  MemoryQualifiers memory{};
};

/// A word in `layout(...)`.
struct LayoutName {
  char name[28];
  Qualifier qualifier;
  uint8_t value = 0;  ///< For a qualifier that has several words and takes no argument.
  Feature feature = Feature::Core;
};

/// What a layout of the whole stage is written on.
enum class LayoutTarget : uint8_t { In, Out, FragCoord, FragDepth, StencilRef };

/// A stage has at most one layout of each group but the first.
enum class LayoutGroup : uint8_t {
  Free,
  InputPrimitive,
  OutputPrimitive,
  Spacing,
  Winding,
  Depth,
  StencilFront,
  StencilBack,
  Interlock,
  Count
};

/// A row of stage_layouts.def.
struct StageLayout {
  char name[40];
  LayoutTarget target;
  Stages stages;
  Feature feature;
  LayoutGroup group;
  EntryModes modes{};
  uint8_t vertex_count = 0;  ///< Of a geometry shader's input primitive, or a mesh's primitive.
};

const QualifierInfo& info(Qualifier qualifier);
/// The qualifiers that exclude `qualifier`.
QualifierSet rivals_of(Qualifier qualifier);
QualifierSet qualifiers_of(Stage stage);
std::span<const LayoutName> layout_names();
std::span<const StageLayout> stage_layouts();

inline constexpr QualifierSet kMemoryQualifiers = [] {
  QualifierSet all;
#define QUALIFIER(...)
#define MEMORY(name, group) all.add(Qualifier::name);
#include "glslang-ext/sema/qualifiers.def"
#undef MEMORY
#undef QUALIFIER
  return all;
}();

}  // namespace glslx
