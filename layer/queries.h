#pragma once

#include "layer/state.h"

// What a program asks of a physical device, answered from the offer.

namespace glslx::layer {

VkResult list_device_extensions(VkPhysicalDevice physical, const char* layer, uint32_t* count,
                                VkExtensionProperties* items);
void get_features(VkPhysicalDevice physical, VkPhysicalDeviceFeatures2* all);
void get_properties(VkPhysicalDevice physical, VkPhysicalDeviceProperties2* all);
VkResult list_khr_matrices(VkPhysicalDevice physical, uint32_t* count, VkCooperativeMatrixPropertiesKHR* items);
VkResult list_nv_matrices(VkPhysicalDevice physical, uint32_t* count, VkCooperativeMatrixPropertiesNV* items);
VkResult list_flexible_matrices(VkPhysicalDevice physical, uint32_t* count,
                                VkCooperativeMatrixFlexibleDimensionsPropertiesNV* items);

}  // namespace glslx::layer
