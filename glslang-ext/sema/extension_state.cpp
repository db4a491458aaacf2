#include "glslang-ext/sema/extension_state.h"

#include <algorithm>

namespace glslx {

ExtensionState::ExtensionState(LanguageVersion version) : version_(version) {
  for (const Scalar scalar : kSmallScalars) storage_only_.add(scalar);
}

void ExtensionState::set(Extension extension, ExtensionBehavior behavior) {
  enabled_[static_cast<size_t>(extension)] = behavior != ExtensionBehavior::Disable;
  warned_[static_cast<size_t>(extension)] = behavior == ExtensionBehavior::Warn;
  answers_ = {};
  storage_only_ = {};
  for (const Scalar scalar : kSmallScalars) {
    if (!has(arithmetic_feature(scalar))) storage_only_.add(scalar);
  }
}

bool ExtensionState::look_up(Feature feature) const {
  const FeatureGate& gate = gate_of(feature);
  const bool is_on = version_.at_least(gate.desktop, gate.es) ||
                     std::ranges::any_of(gate.extensions(), [&](Extension one) { return is_enabled(one); });
  answers_[static_cast<size_t>(feature)] = is_on ? Answer::Yes : Answer::No;
  return is_on;
}

}  // namespace glslx
