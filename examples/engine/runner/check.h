#pragma once

#include <vulkan/vulkan.h>

#include <stdexcept>
#include <string>

namespace runner {

/// Throws unless a Vulkan call succeeded. `action` completes "cannot ...".
inline void check(VkResult result, const std::string& action) {
  if (result != VK_SUCCESS) throw std::runtime_error("cannot " + action + " (VkResult " + std::to_string(result) + ")");
}

}  // namespace runner
