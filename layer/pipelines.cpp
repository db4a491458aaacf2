#include "layer/pipelines.h"

#include <algorithm>
#include <utility>

#include "layer/chain.h"
#include "layer/conversion.h"
#include "layer/stand_in.h"

namespace glslx::layer {
namespace {

using Stage = VkPipelineShaderStageCreateInfo;
using RequiredSize = VkPipelineShaderStageRequiredSubgroupSizeCreateInfo;

constexpr VkStructureType kRequiredSize = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO;
constexpr VkStructureType kChangedInStages[] = {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, kRequiredSize};

std::span<const uint32_t> words_of(const VkShaderModuleCreateInfo& info) { return {info.pCode, info.codeSize / 4}; }

VkResult create_module_of(const DeviceState& device, const Spirv& words, const VkAllocationCallbacks* allocator,
                          VkShaderModule* module) {
  auto info = command::blank<VkShaderModuleCreateInfo>(VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
  info.codeSize = 4 * words.size();
  info.pCode = words.data();
  return device.create_module(device.handle, &info, allocator, module);
}

/// Empty for a stage that the layer leaves alone. The program keeps the module for as long as the call lasts.
std::span<const uint32_t> words_to_convert(const DeviceState& device, const Stage& stage) {
  if (const std::shared_ptr<const Spirv> held = device.held_modules.find(stage.module)) return *held;
  const auto* given = find_in<VkShaderModuleCreateInfo>(stage.pNext, VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
  const bool is_wanted = stage.module == VK_NULL_HANDLE && given != nullptr && needs_layer(words_of(*given));
  return is_wanted ? words_of(*given) : std::span<const uint32_t>();
}

/// Holds what the converted stages of one call point to.
class Conversions {
 public:
  explicit Conversions(const DeviceState& device) : device_(device) {}
  ~Conversions() {
    for (VkShaderModule module : modules_) device_.destroy_module(device_.handle, module, nullptr);
  }
  Conversions(const Conversions&) = delete;
  Conversions& operator=(const Conversions&) = delete;

  VkResult convert(Stage& stage) {
    const std::span<const uint32_t> words = words_to_convert(device_, stage);
    if (words.empty()) return VK_SUCCESS;
    const std::optional<ConvertedStage> converted =
        convert_stage(device_, {words, stage.stage, stage.pName, stage.pSpecializationInfo, stage.pNext});
    if (!converted) return VK_ERROR_UNKNOWN;
    fix_subgroups(*converted, stage, VK_PIPELINE_SHADER_STAGE_CREATE_ALLOW_VARYING_SUBGROUP_SIZE_BIT,
                  VK_PIPELINE_SHADER_STAGE_CREATE_REQUIRE_FULL_SUBGROUPS_BIT);
    const VkResult result = create_module_of(device_, converted->words, nullptr, &stage.module);
    if (result == VK_SUCCESS) modules_.push_back(stage.module);
    return result;
  }

  VkResult convert(VkShaderCreateInfoEXT& shader) {
    const std::span words(static_cast<const uint32_t*>(shader.pCode), shader.codeSize / 4);
    if (shader.codeType != VK_SHADER_CODE_TYPE_SPIRV_EXT || !needs_layer(words)) return VK_SUCCESS;
    std::optional<ConvertedStage> converted =
        convert_stage(device_, {words, shader.stage, shader.pName, shader.pSpecializationInfo, shader.pNext});
    if (!converted) return VK_ERROR_INITIALIZATION_FAILED;
    fix_subgroups(*converted, shader, VK_SHADER_CREATE_ALLOW_VARYING_SUBGROUP_SIZE_BIT_EXT,
                  VK_SHADER_CREATE_REQUIRE_FULL_SUBGROUPS_BIT_EXT);
    const Spirv& kept = codes_.emplace_back(std::move(converted->words));
    shader.codeSize = 4 * kept.size();
    shader.pCode = kept.data();
    return VK_SUCCESS;
  }

 private:
  template <class Info>
  void fix_subgroups(const ConvertedStage& converted, Info& info, VkFlags may_vary, VkFlags are_full) {
    Chain& chain = chains_.emplace_back(info.pNext, kChangedInStages);
    chain.remove(VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO);
    if (converted.size_to_require != 0)
      reinterpret_cast<RequiredSize*>(chain.find_or_add(kRequiredSize))->requiredSubgroupSize =
          converted.size_to_require;
    if (converted.has_fixed_subgroups) info.flags &= ~may_vary;
    if (converted.requires_full_subgroups) info.flags |= are_full;
    info.pNext = chain.link();
  }

  const DeviceState& device_;
  std::vector<VkShaderModule> modules_;
  std::deque<Spirv> codes_;
  std::deque<Chain> chains_;
};

template <class Info>
bool has_flag(const Info& info, VkPipelineCreateFlagBits flag) {
  const auto* wide =
      find_in<VkPipelineCreateFlags2CreateInfo>(info.pNext, VK_STRUCTURE_TYPE_PIPELINE_CREATE_FLAGS_2_CREATE_INFO);
  return ((wide != nullptr ? wide->flags : info.flags) & flag) != 0;
}

std::span<const Stage> stages_of(const VkComputePipelineCreateInfo& info) { return {&info.stage, 1}; }
std::span<const Stage> stages_of(const VkRayTracingPipelineCreateInfoKHR& info) {
  return {info.pStages, info.stageCount};
}
std::span<const Stage> stages_of(const VkRayTracingPipelineCreateInfoNV& info) {
  return {info.pStages, info.stageCount};
}

/// A library without shader state may leave anything in these members.
std::span<const Stage> stages_of(const VkGraphicsPipelineCreateInfo& info) {
  const auto* part = find_in<VkGraphicsPipelineLibraryCreateInfoEXT>(
      info.pNext, VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_LIBRARY_CREATE_INFO_EXT);
  const auto* linked =
      find_in<VkPipelineLibraryCreateInfoKHR>(info.pNext, VK_STRUCTURE_TYPE_PIPELINE_LIBRARY_CREATE_INFO_KHR);
  constexpr VkFlags kWithShaders = VK_GRAPHICS_PIPELINE_LIBRARY_PRE_RASTERIZATION_SHADERS_BIT_EXT |
                                   VK_GRAPHICS_PIPELINE_LIBRARY_FRAGMENT_SHADER_BIT_EXT;
  const bool is_whole =
      !has_flag(info, VK_PIPELINE_CREATE_LIBRARY_BIT_KHR) && (linked == nullptr || linked->libraryCount == 0);
  const bool has_shaders = part != nullptr ? (part->flags & kWithShaders) != 0 : is_whole;
  return {info.pStages, has_shaders && info.pStages != nullptr ? info.stageCount : 0};
}

void set_stages(VkComputePipelineCreateInfo& info, const std::vector<Stage>& stages) { info.stage = stages[0]; }
template <class Info>
void set_stages(Info& info, const std::vector<Stage>& stages) {
  if (!stages.empty()) info.pStages = stages.data();
}

template <class Info>
bool needs_conversion(const DeviceState& device, std::span<const Info> infos) {
  return std::ranges::any_of(infos, [&](const Info& info) {
    return std::ranges::any_of(stages_of(info),
                               [&](const Stage& stage) { return !words_to_convert(device, stage).empty(); });
  });
}

/// One that cannot be converted must not keep the others from being made, so `create` gets them one at a time.
template <class Info, class Create>
VkResult convert_and_create(const DeviceState& device, std::span<const Info> infos, VkPipeline* pipelines,
                            Create create) {
  std::fill_n(pipelines, infos.size(), VK_NULL_HANDLE);
  VkResult overall = VK_SUCCESS;
  for (size_t index = 0; index < infos.size(); ++index) {
    Info info = infos[index];
    VkResult result = VK_SUCCESS;
    if (has_flag(info, VK_PIPELINE_CREATE_DERIVATIVE_BIT) && static_cast<size_t>(info.basePipelineIndex) < index) {
      info.basePipelineHandle = pipelines[std::exchange(info.basePipelineIndex, -1)];
      if (info.basePipelineHandle == VK_NULL_HANDLE) result = overall;
    }
    Conversions conversions(device);
    std::vector<Stage> stages(stages_of(info).begin(), stages_of(info).end());
    for (Stage& stage : stages) {
      if (result == VK_SUCCESS) result = conversions.convert(stage);
    }
    set_stages(info, stages);
    if (result == VK_SUCCESS) result = create(info, pipelines[index]);
    if (result == VK_SUCCESS) continue;
    if (overall >= 0) overall = result;
    if (has_flag(info, VK_PIPELINE_CREATE_EARLY_RETURN_ON_FAILURE_BIT)) break;
  }
  return overall;
}

/// `next` is the function of the layer below.
template <class Info, class Function>
VkResult create_each(const DeviceState& device, Function next, VkPipelineCache cache, std::span<const Info> infos,
                     const VkAllocationCallbacks* allocator, VkPipeline* pipelines) {
  if (!needs_conversion(device, infos))
    return next(device.handle, cache, static_cast<uint32_t>(infos.size()), infos.data(), allocator, pipelines);
  return convert_and_create(device, infos, pipelines, [&](const Info& info, VkPipeline& pipeline) {
    return next(device.handle, cache, 1, &info, allocator, &pipeline);
  });
}

}  // namespace

VkResult create_shader_module(VkDevice device, const VkShaderModuleCreateInfo* info,
                              const VkAllocationCallbacks* allocator, VkShaderModule* module) {
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  const std::span<const uint32_t> words = words_of(*info);
  if (!needs_layer(words)) return state->create_module(device, info, allocator, module);
  auto held = std::make_shared<const Spirv>(words.begin(), words.end());
  const VkResult result = create_module_of(*state, stand_in_for(words), allocator, module);
  if (result == VK_SUCCESS) state->held_modules.set(*module, std::move(held));
  return result;
}

void destroy_shader_module(VkDevice device, VkShaderModule module, const VkAllocationCallbacks* allocator) {
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  // Once it is destroyed, another thread may get the same handle.
  state->held_modules.erase(module);
  state->destroy_module(device, module, allocator);
}

VkResult create_compute_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                  const VkComputePipelineCreateInfo* infos, const VkAllocationCallbacks* allocator,
                                  VkPipeline* pipelines) {
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  return create_each(*state, state->create_compute_pipelines, cache, std::span(infos, count), allocator, pipelines);
}

VkResult create_graphics_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                   const VkGraphicsPipelineCreateInfo* infos, const VkAllocationCallbacks* allocator,
                                   VkPipeline* pipelines) {
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  return create_each(*state, state->create_graphics_pipelines, cache, std::span(infos, count), allocator, pipelines);
}

VkResult create_ray_tracing_pipelines(VkDevice device, VkDeferredOperationKHR operation, VkPipelineCache cache,
                                      uint32_t count, const VkRayTracingPipelineCreateInfoKHR* infos,
                                      const VkAllocationCallbacks* allocator, VkPipeline* pipelines) {
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  const std::span all(infos, count);
  if (!needs_conversion(*state, all))
    return state->create_ray_tracing_pipelines(device, operation, cache, count, infos, allocator, pipelines);
  // The converted stages last only for this call, so the work is not deferred.
  const VkResult result = convert_and_create(*state, all, pipelines, [&](const auto& info, VkPipeline& pipeline) {
    return state->create_ray_tracing_pipelines(device, VK_NULL_HANDLE, cache, 1, &info, allocator, &pipeline);
  });
  return result == VK_SUCCESS && operation != VK_NULL_HANDLE ? VK_OPERATION_NOT_DEFERRED_KHR : result;
}

VkResult create_nv_ray_tracing_pipelines(VkDevice device, VkPipelineCache cache, uint32_t count,
                                         const VkRayTracingPipelineCreateInfoNV* infos,
                                         const VkAllocationCallbacks* allocator, VkPipeline* pipelines) {
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  return create_each(*state, state->create_nv_ray_tracing_pipelines, cache, std::span(infos, count), allocator,
                     pipelines);
}

VkResult create_shaders(VkDevice device, uint32_t count, const VkShaderCreateInfoEXT* infos,
                        const VkAllocationCallbacks* allocator, VkShaderEXT* shaders) {
  const std::shared_ptr<DeviceState> state = devices().find(dispatch_key(device));
  std::fill_n(shaders, count, VK_NULL_HANDLE);
  // They may be linked, so they are made together or not at all.
  std::vector converted(infos, infos + count);
  Conversions conversions(*state);
  for (VkShaderCreateInfoEXT& shader : converted) {
    if (const VkResult result = conversions.convert(shader); result != VK_SUCCESS) return result;
  }
  return state->create_shaders(device, count, converted.data(), allocator, shaders);
}

}  // namespace glslx::layer
