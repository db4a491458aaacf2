#pragma once

#include "layer/driver.h"
#include "layer/settings.h"

namespace glslx::layer {

/// What a physical device seems to have under the layer.
struct Offer {
  Offer(const Driver& driver, const Settings& settings);

  bool has(Extension extension) const { return has_any(features[extension]); }

  glslang_ext::Device matrices;
  Features features{};
  std::vector<VkExtensionProperties> extensions;  ///< All of them, the driver's too.
};

}  // namespace glslx::layer
