#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>

#include "glslang-ext/base/extension.h"
#include "glslang-ext/base/stage.h"
#include "glslang-ext/tree/basic_name.h"
#include "glslang-ext/tree/opaque.h"

namespace glslx {

enum class Feature : uint16_t {
#define FEATURE(name, ...) name,
#include "glslang-ext/builtins/features.def"
#undef FEATURE
  Count,
};
inline constexpr size_t kFeatureCount = static_cast<size_t>(Feature::Count);

/// What turns a feature on.
struct FeatureGate {
  static constexpr size_t kMaxExtensions = 11;

  constexpr FeatureGate(uint16_t first_desktop, uint16_t first_es, std::initializer_list<Extension> any_of)
      : desktop(first_desktop), es(first_es) {
    for (const Extension extension : any_of) extension_slots[extension_count++] = extension;
  }
  std::span<const Extension> extensions() const { return {extension_slots, extension_count}; }

  uint16_t desktop;
  uint16_t es;
  uint16_t extension_count = 0;
  Extension extension_slots[kMaxExtensions]{};
};

const FeatureGate& gate_of(Feature feature);
/// Upstream glslang compiles these without their extensions, so shaders leave the line out.
constexpr bool is_often_assumed(Feature feature) {
  return feature == Feature::GatherOffsets || feature == Feature::Interlock || feature == Feature::QuadControl ||
         feature == Feature::RayFlags || feature == Feature::RayQueryConstants ||
         feature == Feature::MovingHitObjects || feature == Feature::EarlyAndLateTests;
}

/// What a shader of the stage needs.
Feature feature_of(Stage stage);
/// What a shader needs in order to name a type.
Feature feature_of(BasicName name);
Feature feature_of(OpaqueType type);
/// What it needs in order to compute with a scalar type, or to keep one outside a block.
Feature arithmetic_feature(Scalar scalar);

}  // namespace glslx
