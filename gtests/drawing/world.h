#pragma once

#include "runner/objects.h"

namespace glslx::test {

/// The instances use this many records of the hit table, one for each of their geometries. Those of triangles come
/// first.
inline constexpr uint32_t kWorldRecords = 6;
inline constexpr uint32_t kTriangleRecords = 4;

/// What rays are traced against: two instances of triangles and two of boxes. docs/testing.md gives their places.
class World {
 public:
  World(const runner::Device& device, runner::Objects& objects);
  World(const World&) = delete;
  World& operator=(const World&) = delete;

  VkDeviceAddress address() const { return address_; }
  /// It points into the world.
  runner::Descriptor descriptor() const { return {VK_DESCRIPTOR_TYPE_ACCELERATION_STRUCTURE_KHR, {}, {}, &write_}; }

 private:
  VkAccelerationStructureKHR handle_ = VK_NULL_HANDLE;
  VkDeviceAddress address_ = 0;
  VkWriteDescriptorSetAccelerationStructureKHR write_{
      .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET_ACCELERATION_STRUCTURE_KHR,
      .accelerationStructureCount = 1,
      .pAccelerationStructures = &handle_};
};

}  // namespace glslx::test
