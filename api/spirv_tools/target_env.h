#pragma once

#include <spirv-tools/libspirv.h>

#include <string_view>
#include <utility>

#include "api/spirv_tools/environment.h"

namespace glslang_ext::spirv_tools {

/// It needs only SPIRV-Tools' header, so it also serves code that loads the library at run time.
constexpr spv_target_env target_env(Environment environment) {
  constexpr std::pair<std::string_view, spv_target_env> kNamed[] = {{"spv1.0", SPV_ENV_UNIVERSAL_1_0},
                                                                    {"spv1.1", SPV_ENV_UNIVERSAL_1_1},
                                                                    {"spv1.2", SPV_ENV_UNIVERSAL_1_2},
                                                                    {"spv1.3", SPV_ENV_UNIVERSAL_1_3},
                                                                    {"spv1.4", SPV_ENV_UNIVERSAL_1_4},
                                                                    {"spv1.5", SPV_ENV_UNIVERSAL_1_5},
                                                                    {"spv1.6", SPV_ENV_UNIVERSAL_1_6},
                                                                    {"vulkan1.1", SPV_ENV_VULKAN_1_1},
                                                                    {"vulkan1.1spv1.4", SPV_ENV_VULKAN_1_1_SPIRV_1_4},
                                                                    {"vulkan1.2", SPV_ENV_VULKAN_1_2},
                                                                    {"vulkan1.3", SPV_ENV_VULKAN_1_3},
                                                                    {"vulkan1.4", SPV_ENV_VULKAN_1_4}};
  for (const auto& [name, known] : kNamed) {
    if (name == name_of(environment)) return known;
  }
  return SPV_ENV_VULKAN_1_0;
}

}  // namespace glslang_ext::spirv_tools
