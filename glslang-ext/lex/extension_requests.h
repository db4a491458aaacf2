#pragma once

#include <array>
#include <cstdint>

#include "glslang-ext/base/extension.h"

namespace glslx {

/// The effect of the `#extension` lines so far. An extension has the strongest behaviour that was last asked for it or
/// for one that implies it, so disabling one does not take away what another still needs.
class ExtensionRequests {
 public:
  void request(Extension extension, ExtensionBehavior behavior);
  void request_all(ExtensionBehavior behavior);
  ExtensionBehavior behavior(Extension extension) const;

 private:
  struct State {
    ExtensionBehavior requested = ExtensionBehavior::Disable;
    /// For each behaviour but `Disable`, how many requests for this extension and for those that imply it ask for that.
    std::array<uint8_t, 4> votes{};
  };

  void vote(Extension extension, ExtensionBehavior behavior, int change);

  std::array<State, static_cast<size_t>(Extension::Count)> states_{};
};

}  // namespace glslx
