#include "gtests/drawing/world.h"

#include <algorithm>

#include "gtests/drawing/validated_device.h"

namespace glslx::test {
namespace {

// The coordinates have few bits and the scales are powers of two, so that each hit can be worked out exactly.

/// The second triangle faces the other way.
constexpr float kWall[6][3] = {{0, 0, 4}, {4, 0, 4}, {0, 4, 4}, {4, 4, 4}, {4, 0, 4}, {0, 4, 4}};
constexpr float kPanes[6][3] = {{0, 0, 1}, {4, 0, 1}, {0, 4, 1}, {0, 0, 2}, {4, 0, 2}, {4, 4, 2}};
constexpr VkAabbPositionsKHR kBoxes[] = {{0, 0, 1, 2, 2, 3}, {1, 1, 4, 4, 4, 6}};

class StructureBuilder {
 public:
  struct Built {
    VkAccelerationStructureKHR handle;
    VkDeviceAddress address;
  };

  StructureBuilder(const runner::Device& device, runner::Objects& objects) : device_(device), objects_(objects) {}

  Built build_world() {
    // Each candidate is reported once, so that scenes may count them.
    constexpr VkGeometryFlagsKHR kClear = VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR;
    const VkAccelerationStructureGeometryKHR meshes[] = {triangles(kWall, VK_GEOMETRY_OPAQUE_BIT_KHR),
                                                         triangles(kPanes, kClear)};
    const VkAccelerationStructureGeometryKHR volumes[] = {
        {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR,
         .geometryType = VK_GEOMETRY_TYPE_AABBS_KHR,
         .geometry = {.aabbs = {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_AABBS_DATA_KHR,
                                .data = upload(kBoxes),
                                .stride = sizeof kBoxes[0]}},
         .flags = kClear}};
    const VkDeviceAddress mesh = build(VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR, meshes, 2).address;
    const VkDeviceAddress volume = build(VK_ACCELERATION_STRUCTURE_TYPE_BOTTOM_LEVEL_KHR, volumes, 2).address;

    // The transform, custom index, mask, first record, flags and contents of each.
    const VkAccelerationStructureInstanceKHR instances[] = {
        {{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 1}}}, 10, 1, 0, 0, mesh},
        {{{{0, -1, 0, 8}, {1, 0, 0, 0}, {0, 0, 2, 0}}}, 11, 2, 2, 0, mesh},
        {{{{1, 0, 0, 0}, {0, 1, 0, 4}, {0, 0, 1, 0}}}, 12, 4, kTriangleRecords, 0, volume},
        {{{{0.5F, 0, 0, 4.125F}, {0, 1, 0, 4}, {0, 0, 2, 0}}}, 13, 8, kTriangleRecords + 1, 0, volume}};
    const VkAccelerationStructureGeometryKHR all[] = {
        {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR,
         .geometryType = VK_GEOMETRY_TYPE_INSTANCES_KHR,
         .geometry = {.instances = {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_INSTANCES_DATA_KHR,
                                    .data = upload(instances)}}}};
    return build(VK_ACCELERATION_STRUCTURE_TYPE_TOP_LEVEL_KHR, all, std::size(instances));
  }

 private:
  template <typename Items>
  VkDeviceOrHostAddressConstKHR upload(const Items& items) {
    const runner::Buffer buffer =
        objects_.make_buffer(sizeof items, VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_BUILD_INPUT_READ_ONLY_BIT_KHR);
    std::ranges::copy(std::as_bytes(std::span(items)), buffer.bytes.begin());
    return {buffer.address};
  }

  VkAccelerationStructureGeometryKHR triangles(const float (&corners)[6][3], VkGeometryFlagsKHR flags) {
    return {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR,
            .geometryType = VK_GEOMETRY_TYPE_TRIANGLES_KHR,
            .geometry = {.triangles = {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_TRIANGLES_DATA_KHR,
                                       .vertexFormat = VK_FORMAT_R32G32B32_SFLOAT,
                                       .vertexData = upload(corners),
                                       .vertexStride = sizeof corners[0],
                                       .maxVertex = 5,
                                       .indexType = VK_INDEX_TYPE_NONE_KHR}},
            .flags = flags};
  }

  /// Each geometry has `count` primitives.
  Built build(VkAccelerationStructureTypeKHR level, std::span<const VkAccelerationStructureGeometryKHR> geometries,
              uint32_t count) {
    VkAccelerationStructureBuildGeometryInfoKHR info{
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR,
        .type = level,
        .flags = VK_BUILD_ACCELERATION_STRUCTURE_ALLOW_DATA_ACCESS_BIT_KHR,
        .geometryCount = static_cast<uint32_t>(geometries.size()),
        .pGeometries = geometries.data()};
    const std::vector<uint32_t> counts(geometries.size(), count);
    VkAccelerationStructureBuildSizesInfoKHR sizes{.sType =
                                                       VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_SIZES_INFO_KHR};
    DEVICE_COMMAND(device_, vkGetAccelerationStructureBuildSizesKHR)
    (device_.handle(), VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, &info, counts.data(), &sizes);

    const runner::Buffer storage =
        objects_.make_buffer(sizes.accelerationStructureSize, VK_BUFFER_USAGE_ACCELERATION_STRUCTURE_STORAGE_BIT_KHR);
    info.dstAccelerationStructure =
        objects_.make("an acceleration structure", DEVICE_COMMAND(device_, vkCreateAccelerationStructureKHR),
                      DEVICE_COMMAND(device_, vkDestroyAccelerationStructureKHR),
                      {.sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_CREATE_INFO_KHR,
                       .buffer = storage.handle,
                       .size = sizes.accelerationStructureSize,
                       .type = level});
    info.scratchData = {objects_.make_buffer(sizes.buildScratchSize).address};
    const std::vector<VkAccelerationStructureBuildRangeInfoKHR> ranges(geometries.size(), {.primitiveCount = count});
    objects_.submit([&](VkCommandBuffer commands) {
      const VkAccelerationStructureBuildRangeInfoKHR* first = ranges.data();
      DEVICE_COMMAND(device_, vkCmdBuildAccelerationStructuresKHR)(commands, 1, &info, &first);
    });

    const VkAccelerationStructureDeviceAddressInfoKHR query{
        .sType = VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_DEVICE_ADDRESS_INFO_KHR,
        .accelerationStructure = info.dstAccelerationStructure};
    return {info.dstAccelerationStructure,
            DEVICE_COMMAND(device_, vkGetAccelerationStructureDeviceAddressKHR)(device_.handle(), &query)};
  }

  const runner::Device& device_;
  runner::Objects& objects_;
};

}  // namespace

World::World(const runner::Device& device, runner::Objects& objects) {
  const StructureBuilder::Built built = StructureBuilder(device, objects).build_world();
  handle_ = built.handle;
  address_ = built.address;
}

}  // namespace glslx::test
