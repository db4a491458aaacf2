#pragma once

// GL_KHR_compute_shader_derivatives and its NV forerunner.

#include "glslang-ext/sema/qualifier.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

/// The NV extension is only for compute shaders.
inline Feature derivative_feature(Stage stage) {
  return stage == Stage::Compute ? Feature::WorkgroupDerivatives : Feature::DerivativeGroupKhr;
}

/// Whether a shader of this stage can name the functions that need derivatives.
inline bool may_use_derivatives(const Sema& sema) {
  return sema.stage() == Stage::Fragment ||
         (kWorkgroupStages.has(sema.stage()) && sema.has(derivative_feature(sema.stage())));
}

/// Reports that `subject` needs another stage, or the extension.
bool require_derivatives(Sema& sema, SourceRange range, const MessageArgument& subject);

/// Records the groups that a declaration of the workgroup names, before its layouts are applied.
void declare_derivative_group(Sema& sema, const Qualifiers& qualifiers);

/// Checks the group against the size of the workgroup, once both are known.
void settle_derivative_group(Sema& sema);

}  // namespace glslx
