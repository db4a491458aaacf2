#include "gtests/drawing/trace.h"

#include <cstring>

#include "gtests/drawing/validated_device.h"
#include "gtests/drawing/world.h"
#include "runner/objects.h"

namespace glslx::test {
namespace {

struct TracingStage {
  ScenePart part;
  VkShaderStageFlagBits stage;
};
constexpr TracingStage kTracingStages[] = {{{"COMPUTE", "comp"}, VK_SHADER_STAGE_COMPUTE_BIT},
                                           {{"RAY_GENERATION", "rgen"}, VK_SHADER_STAGE_RAYGEN_BIT_KHR},
                                           {{"MISS", "rmiss"}, VK_SHADER_STAGE_MISS_BIT_KHR},
                                           {{"SECOND_MISS", "rmiss"}, VK_SHADER_STAGE_MISS_BIT_KHR},
                                           {{"ANY_HIT", "rahit"}, VK_SHADER_STAGE_ANY_HIT_BIT_KHR},
                                           {{"CLOSEST_HIT", "rchit"}, VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR},
                                           {{"INTERSECTION", "rint"}, VK_SHADER_STAGE_INTERSECTION_BIT_KHR},
                                           {{"BOX_ANY_HIT", "rahit"}, VK_SHADER_STAGE_ANY_HIT_BIT_KHR},
                                           {{"BOX_CLOSEST_HIT", "rchit"}, VK_SHADER_STAGE_CLOSEST_HIT_BIT_KHR},
                                           {{"CALLABLE", "rcall"}, VK_SHADER_STAGE_CALLABLE_BIT_KHR},
                                           {{"SECOND_CALLABLE", "rcall"}, VK_SHADER_STAGE_CALLABLE_BIT_KHR}};

/// As in Test/tracing/log.inc.
struct RayLog {
  uint32_t count;
  float numbers[255];
};

/// The handle has this size on every device, and no device asks for an alignment above 64.
struct alignas(64) ShaderRecord {
  std::byte handle[32];
  float data[8];
};

constexpr uint32_t kRecursionDepth = 4;

class Tracer {
 public:
  Tracer(const runner::Device& device, const SceneModules& modules)
      : device_(device), objects_(device), world_(device, objects_) {
    for (const auto& [part, stage] : kTracingStages) {
      if (!modules.contains(part.macro)) continue;
      indices_[part.macro] = static_cast<uint32_t>(stages_.size());
      stages_.push_back(objects_.make_stage(stage, modules.at(part.macro)));
    }
  }

  RayLogs run() {
    std::vector<RayLog> logs(size_t{kLaunchSide} * kLaunchSide);
    const runner::Buffer output = objects_.make_buffer(std::span(logs).size_bytes());
    const VkDeviceAddress address = world_.address();
    const runner::Buffer input = objects_.make_buffer(sizeof address);
    std::memcpy(input.bytes.data(), &address, sizeof address);
    const runner::Descriptor descriptors[] = {{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, {output.handle, 0, VK_WHOLE_SIZE}},
                                              world_.descriptor(),
                                              {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, {input.handle, 0, VK_WHOLE_SIZE}}};
    objects_.make_bindings(descriptors);
    indices_.contains("COMPUTE") ? dispatch() : launch();

    std::memcpy(logs.data(), output.bytes.data(), output.bytes.size());
    RayLogs found;
    for (const auto& [count, numbers] : logs) {
      if (count > std::size(numbers)) throw std::runtime_error("an invocation records too many numbers");
      found.emplace_back(numbers, numbers + count);
    }
    return found;
  }

 private:
  void dispatch() {
    VkPipeline pipeline = objects_.make_pipeline(stages_[0]);
    objects_.submit([&](VkCommandBuffer commands) {
      objects_.use(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
      vkCmdDispatch(commands, 1, 1, 1);
    });
  }

  void launch() {
    const std::vector<uint32_t> generation = general_groups({"RAY_GENERATION"});
    const std::vector<uint32_t> misses = general_groups({"MISS", "SECOND_MISS"});
    const std::vector<uint32_t> hits = hit_groups();
    const std::vector<uint32_t> callables = general_groups({"CALLABLE", "SECOND_CALLABLE"});
    VkPipeline pipeline = make_pipeline();
    const VkStridedDeviceAddressRegionKHR tables[] = {
        make_table(pipeline, generation, 100), make_table(pipeline, misses, 200), make_table(pipeline, hits, 300),
        make_table(pipeline, callables, 400)};
    objects_.submit([&](VkCommandBuffer commands) {
      objects_.use(commands, VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR, pipeline);
      DEVICE_COMMAND(device_, vkCmdTraceRaysKHR)
      (commands, &tables[0], &tables[1], &tables[2], &tables[3], kLaunchSide, kLaunchSide, 1);
    });
  }

  uint32_t index_of(const char* macro) const {
    return indices_.contains(macro) ? indices_.at(macro) : VK_SHADER_UNUSED_KHR;
  }

  uint32_t add_group(VkRayTracingShaderGroupTypeKHR type, const char* general, const char* closest_hit = "",
                     const char* any_hit = "", const char* intersection = "") {
    groups_.push_back({VK_STRUCTURE_TYPE_RAY_TRACING_SHADER_GROUP_CREATE_INFO_KHR, nullptr, type, index_of(general),
                       index_of(closest_hit), index_of(any_hit), index_of(intersection)});
    return static_cast<uint32_t>(groups_.size() - 1);
  }

  std::vector<uint32_t> general_groups(std::initializer_list<const char*> macros) {
    std::vector<uint32_t> groups;
    for (const char* macro : macros) {
      if (indices_.contains(macro)) groups.push_back(add_group(VK_RAY_TRACING_SHADER_GROUP_TYPE_GENERAL_KHR, macro));
    }
    return groups;
  }

  /// The world's records come twice, so that a ray may have an offset.
  std::vector<uint32_t> hit_groups() {
    const uint32_t triangles =
        add_group(VK_RAY_TRACING_SHADER_GROUP_TYPE_TRIANGLES_HIT_GROUP_KHR, "", "CLOSEST_HIT", "ANY_HIT");
    const uint32_t boxes = indices_.contains("INTERSECTION")
                               ? add_group(VK_RAY_TRACING_SHADER_GROUP_TYPE_PROCEDURAL_HIT_GROUP_KHR, "",
                                           "BOX_CLOSEST_HIT", "BOX_ANY_HIT", "INTERSECTION")
                               : triangles;
    std::vector<uint32_t> groups(size_t{2} * kWorldRecords);
    for (size_t i = 0; i < groups.size(); ++i) groups[i] = i % kWorldRecords < kTriangleRecords ? triangles : boxes;
    return groups;
  }

  VkPipeline make_pipeline() {
    const VkRayTracingPipelineCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_RAY_TRACING_PIPELINE_CREATE_INFO_KHR,
                                                 .stageCount = static_cast<uint32_t>(stages_.size()),
                                                 .pStages = stages_.data(),
                                                 .groupCount = static_cast<uint32_t>(groups_.size()),
                                                 .pGroups = groups_.data(),
                                                 .maxPipelineRayRecursionDepth = kRecursionDepth,
                                                 .layout = objects_.layout()};
    VkPipeline pipeline = VK_NULL_HANDLE;
    runner::check(DEVICE_COMMAND(device_, vkCreateRayTracingPipelinesKHR)(device_.handle(), VK_NULL_HANDLE,
                                                                          VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
                  "create a pipeline");
    return objects_.own(pipeline);
  }

  /// The data of the first record starts at `base`, and that of each further one higher by one. It rises in eighths.
  VkStridedDeviceAddressRegionKHR make_table(VkPipeline pipeline, std::span<const uint32_t> groups, float base) {
    if (groups.empty()) return {};
    std::vector<ShaderRecord> records(groups.size());
    for (size_t i = 0; i < groups.size(); ++i) {
      auto& [handle, data] = records[i];
      runner::check(DEVICE_COMMAND(device_, vkGetRayTracingShaderGroupHandlesKHR)(device_.handle(), pipeline, groups[i],
                                                                                  1, sizeof handle, handle),
                    "get a group's handle");
      for (size_t k = 0; k < std::size(data); ++k) data[k] = base + static_cast<float>(8 * i + k) / 8;
    }
    const size_t size = std::span(records).size_bytes();
    const runner::Buffer table = objects_.make_buffer(size, VK_BUFFER_USAGE_SHADER_BINDING_TABLE_BIT_KHR);
    std::memcpy(table.bytes.data(), records.data(), size);
    return {table.address, sizeof(ShaderRecord), size};
  }

  const runner::Device& device_;
  runner::Objects objects_;
  World world_;
  std::vector<VkPipelineShaderStageCreateInfo> stages_;
  std::map<std::string, uint32_t> indices_;  ///< Of the stages, by macro.
  std::vector<VkRayTracingShaderGroupCreateInfoKHR> groups_;
};

}  // namespace

std::vector<ScenePart> tracing_parts() {
  std::vector<ScenePart> parts;
  for (const TracingStage& each : kTracingStages) parts.push_back(each.part);
  return parts;
}

RayLogs trace(const runner::Device& device, const SceneModules& modules) { return Tracer(device, modules).run(); }

}  // namespace glslx::test
