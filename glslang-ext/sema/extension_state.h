#pragma once

#include <array>
#include <bitset>

#include "glslang-ext/base/extension.h"
#include "glslang-ext/builtins/feature.h"

namespace glslx {

/// The 8- and 16-bit types whose storage can be enabled without their arithmetic.
inline constexpr Scalar kSmallScalars[] = {Scalar::Int8, Scalar::Uint8, Scalar::Int16, Scalar::Uint16, Scalar::Float16};

/// Which extensions are on at this point of the shader, and which a message has already asked for.
class ExtensionState {
 public:
  explicit ExtensionState(LanguageVersion version);

  void set(Extension extension, ExtensionBehavior behavior);
  bool is_enabled(Extension extension) const { return enabled_[static_cast<size_t>(extension)]; }
  bool warns(Extension extension) const { return warned_[static_cast<size_t>(extension)]; }
  /// By the version or by an extension.
  bool has(Feature feature) const {
    const Answer known = answers_[static_cast<size_t>(feature)];
    return known == Answer::Unknown ? look_up(feature) : known == Answer::Yes;
  }
  /// The small scalars that have no arithmetic.
  ScalarSet storage_only() const { return storage_only_; }
  void grant_arithmetic(Scalar scalar) { storage_only_.remove(scalar); }

  /// Whether a message has asked for the feature. What only follows from its lack is then not reported.
  bool was_missed(Feature feature) const { return missed_[static_cast<size_t>(feature)]; }
  void mark_missed(Feature feature) { missed_[static_cast<size_t>(feature)] = true; }
  bool was_suggested(Extension extension) const { return suggested_[static_cast<size_t>(extension)]; }
  void mark_suggested(Extension extension) { suggested_[static_cast<size_t>(extension)] = true; }

 private:
  using Extensions = std::bitset<static_cast<size_t>(Extension::Count)>;
  enum class Answer : uint8_t { Unknown, No, Yes };

  bool look_up(Feature feature) const;

  /// A few features are asked for at most operators and declarations. These hold until the next `#extension`.
  mutable std::array<Answer, kFeatureCount> answers_{};
  LanguageVersion version_;
  Extensions enabled_;
  Extensions warned_;
  Extensions suggested_;
  std::bitset<kFeatureCount> missed_;
  ScalarSet storage_only_;
};

}  // namespace glslx
