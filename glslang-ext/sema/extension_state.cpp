#include "glslang-ext/sema/extension_state.h"

#include <algorithm>

namespace glslx {

ExtensionState::ExtensionState(LanguageVersion version) : version_(version) {
  for (const Scalar scalar : kSmallScalars) storage_only_.add(scalar);
}

void ExtensionState::set(Extension extension, ExtensionBehavior behavior) {
  enabled_[static_cast<size_t>(extension)] = behavior != ExtensionBehavior::Disable;
  warned_[static_cast<size_t>(extension)] = behavior == ExtensionBehavior::Warn;
  storage_only_ = {};
  for (const Scalar scalar : kSmallScalars) {
    if (!has(arithmetic_feature(scalar))) storage_only_.add(scalar);
  }
}

bool ExtensionState::has(Feature feature) const {
  const FeatureGate& gate = gate_of(feature);
  return version_.at_least(gate.desktop, gate.es) ||
         std::ranges::any_of(gate.extensions(), [&](Extension one) { return is_enabled(one); });
}

}  // namespace glslx
