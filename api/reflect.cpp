#include "glslang_ext/reflect.h"

#include "SPIRV/module/reader.h"
#include "SPIRV/reflect/device_needs.h"
#include "SPIRV/reflect/vulkan_support.h"
#include "api/reflect_variables.h"

namespace glslang_ext {
namespace reflection {
namespace {

using spv::reflection::EntryPoint;

constexpr const char* kTooLarge = "the module's interface is too large to list";

ReflectedEntryPoint describe_entry_point(const EntryPoint& entry) {
  if (!entry.stage) return {entry.name, std::nullopt, 0};
  return {entry.name, static_cast<Stage>(*entry.stage), spv::reflection::vulkan_flag_of(*entry.stage)};
}

/// None if the options fit none. A module without entry points gives an empty one.
std::optional<EntryPoint> pick_entry_point(const std::vector<EntryPoint>& all, const ReflectOptions& options) {
  if (options.entry_point.empty() && !options.stage) {
    const auto last = std::find_if(all.rbegin(), all.rend(), [](const auto& each) { return each.has_workgroups(); });
    if (last != all.rend()) return *last;
    return all.empty() ? EntryPoint() : all.front();
  }
  for (const EntryPoint& entry : all) {
    if (!options.entry_point.empty() && entry.name != options.entry_point) continue;
    if (!options.stage || entry.stage == static_cast<glslx::Stage>(*options.stage)) return entry;
  }
  return std::nullopt;
}

std::string missing_entry_point(const ReflectOptions& options) {
  std::string message = "the module has no entry point";
  if (!options.entry_point.empty()) message.append(" '").append(options.entry_point).append("'");
  if (options.stage)
    message.append(" for the ").append(info(static_cast<glslx::Stage>(*options.stage)).name) += " stage";
  return message;
}

Size size_of_memory(const Shader& shader, spv::StorageClass storage) {
  const spv::reflection::MemorySize size = shader.memory_size(storage);
  return {clamped_to_32_bits(size.bytes), size.is_specialized, {}};
}

std::vector<DeviceRequirement> requirements_on_device(const Shader& shader) {
  std::vector<DeviceRequirement> all;
  for (const spv::reflection::DeviceNeed& need : device_needs_of(shader)) {
    DeviceRequirement& requirement = all.emplace_back();
    requirement.cause = need.cause;
    for (const spv::reflection::Support& given : spv::reflection::support_for(need.alternatives)) {
      DeviceSupport& support = requirement.alternatives.emplace_back();
      support.vulkan = VulkanVersion{given.vulkan_minor};
      support.extension = given.extension;
      if (!given.structure.empty()) support.structure.append("VkPhysicalDevice").append(given.structure);
      support.member = given.member;
      support.flag = given.flag;
    }
  }
  return all;
}

ReflectResult reflect_entry_point(spv::Module& module, const ReflectOptions& options) {
  const std::vector<EntryPoint> entries = spv::reflection::entry_points_of(module);
  const std::optional<EntryPoint> entry = pick_entry_point(entries, options);
  if (!entry) return {std::nullopt, missing_entry_point(options)};
  if (!spv::reflection::expand_decoration_groups(module)) return {std::nullopt, kTooLarge};
  // What is left gives this entry point's workgroup size.
  std::erase_if(module.section(spv::Section::ExecutionModes),
                [&](spv::InstId mode) { return module.operands(mode)[0] != entry->function; });

  const Shader shader(module, *entry, options.specialization);
  Reflection result = reflect_constants(module, {shader.defaults, shader.values});
  if (!entry->has_workgroups()) result.workgroup_size = {};
  result.entry_point = describe_entry_point(*entry);
  for (const EntryPoint& each : entries) result.entry_points.push_back(describe_entry_point(each));
  if (!reflect_variables(shader, result)) return {std::nullopt, kTooLarge};
  result.shared_memory = size_of_memory(shader, spv::StorageClass::Workgroup);
  result.task_payload = size_of_memory(shader, spv::StorageClass::TaskPayloadWorkgroupEXT);
  result.requirements = requirements_on_device(shader);
  return {std::move(result), ""};
}

}  // namespace
}  // namespace reflection

ReflectResult reflect_module(const std::vector<uint32_t>& words, const ReflectOptions& options) {
  glslx::spirv::ReadResult read = glslx::spirv::read(words);
  if (!read.module) return {std::nullopt, "at word " + std::to_string(read.error.offset) + ": " + read.error.message};
  return reflection::reflect_entry_point(*read.module, options);
}

std::optional<Reflection> reflect(const std::vector<uint32_t>& words) { return reflect_module(words).reflection; }

}  // namespace glslang_ext
