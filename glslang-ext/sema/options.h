#pragma once

#include "glslang-ext/base/resource_limits.h"

namespace glslx {

/// How resources get their sets and bindings.
struct BindingRules {
  /// Whether resources may lack a `binding`; they are then numbered at the end.
  bool auto_bind = false;
};

/// What the user decides about the language's rules.
struct SemaOptions {
  BindingRules bindings{};
  /// Whether inputs and outputs may lack a `location`; they are then numbered at the end.
  bool auto_locate = false;
  /// Whether the user left the target open, so that a shader may have the oldest one that can express it.
  bool may_raise_target = false;
  /// Whether a mistake that upstream glslang accepts, and whose meaning is plain, is only a warning.
  bool is_permissive = false;
  ResourceLimits limits{};
};

}  // namespace glslx
