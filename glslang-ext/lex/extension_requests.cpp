#include "glslang-ext/lex/extension_requests.h"

namespace glslx {

void ExtensionRequests::request(Extension extension, ExtensionBehavior behavior) {
  ExtensionBehavior& requested = states_[static_cast<size_t>(extension)].requested;
  vote(extension, requested, -1);
  vote(extension, behavior, 1);
  requested = behavior;
}

void ExtensionRequests::request_all(ExtensionBehavior behavior) {
  for (size_t index = 0; index < states_.size(); ++index) request(static_cast<Extension>(index), behavior);
}

ExtensionBehavior ExtensionRequests::behavior(Extension extension) const {
  const auto& votes = states_[static_cast<size_t>(extension)].votes;
  size_t strongest = votes.size() - 1;
  while (strongest != 0 && votes[strongest] == 0) --strongest;
  return static_cast<ExtensionBehavior>(strongest);
}

void ExtensionRequests::vote(Extension extension, ExtensionBehavior behavior, int change) {
  if (behavior == ExtensionBehavior::Disable) return;
  uint8_t& votes = states_[static_cast<size_t>(extension)].votes[static_cast<size_t>(behavior)];
  votes = static_cast<uint8_t>(votes + change);
  for (const Extension implied : implied_by(extension)) vote(implied, behavior, change);
}

}  // namespace glslx
