#pragma once

#include <string_view>
#include <vector>

#include "glslang-ext/base/id.h"
#include "glslang-ext/base/small_vector.h"
#include "glslang-ext/base/stage.h"
#include "glslang-ext/builtins/feature.h"
#include "glslang-ext/builtins/fold.h"
#include "glslang-ext/builtins/rule.h"
#include "glslang-ext/builtins/signature.h"
#include "glslang-ext/tree/qualifiers.h"
#include "glslang-ext/tree/type.h"

namespace glslx {

/// A row of functions.def.
using BuiltinId = Id<struct BuiltinTag>;

struct BuiltinFunction {
  char name[68];
  ScalarSet scalars;
  Feature feature;
  Rule rule;
  Signature signature;
  ImageRule image_rule{};
  ImageTraits image_traits{};
  CooperativeRule cooperative_rule{};
  Stages stages = kAllStages;
  Fold fold{};
  Precision es_precision = Precision::None;
  bool is_unspecified = false;
  Feature second_feature = Feature::Core;

  /// Whether it takes differences between neighbouring invocations.
  bool needs_derivatives() const { return stages == kDerivativeStages; }
  bool takes_image() const { return rule == Rule::Image; }
  /// Whether its overloads are made for the type of the first argument, there being too many types to list.
  bool follows_argument() const { return takes_image() || signature.result.shape == Shape::CoopVector; }
};

/// One member of the family that a row stands for.
struct BuiltinOverload {
  static constexpr uint32_t kMaxParameters = Signature::kMaxParameters;

  void add_parameter(TypeId type, Passing how) {
    parameters[parameter_count] = type;
    passing[parameter_count++] = how;
  }

  BuiltinId row;
  TypeId result;
  TypeId parameters[kMaxParameters]{};
  Passing passing[kMaxParameters]{};
  uint8_t parameter_count = 0;
  Feature feature = Feature::Core;  ///< What it needs besides the feature of its row.
  bool has_bias = false;
};

uint32_t builtin_function_count();
const BuiltinFunction& builtin_function(BuiltinId id);
/// The rows of a name that any of `stages` has, in table order.
SmallVector<BuiltinId> find_builtin_functions(std::string_view name, Stages stages);
/// Appends the overloads of a row, if it has any. `first` is the first argument's type, for a row that follows it.
void expand_overloads(BuiltinId id, TypeId first, Types& types, std::vector<BuiltinOverload>& overloads);
/// Appends the overloads that a row has for long vectors of one length, if it has any.
void expand_long_overloads(BuiltinId id, Extent length, Types& types, std::vector<BuiltinOverload>& overloads);

}  // namespace glslx
