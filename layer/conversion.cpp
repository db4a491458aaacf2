#include "layer/conversion.h"

#include <algorithm>
#include <cstring>

#include "SPIRV/emulate/small_floats.h"
#include "SPIRV/module/reader.h"
#include "StandAlone/vulkan/subgroups.h"
#include "api/matrix_steps.h"
#include "api/one_entry_point.h"
#include "glslang_ext/matrix.h"
#include "glslang_ext/reflect.h"
#include "layer/chain.h"

namespace glslx::layer {
namespace {

using glslang_ext::MatrixTarget;
using glslang_ext::Reflection;

std::map<uint32_t, uint64_t> values_of(const VkSpecializationInfo* info) {
  std::map<uint32_t, uint64_t> values;
  if (info == nullptr) return values;
  for (const VkSpecializationMapEntry& entry : std::span(info->pMapEntries, info->mapEntryCount)) {
    if (entry.size == 0 || entry.offset + entry.size > info->dataSize) continue;
    std::memcpy(&values[entry.constantID], static_cast<const std::byte*>(info->pData) + entry.offset,
                std::min(entry.size, sizeof(uint64_t)));
  }
  return values;
}

/// The work on one stage. Each step that can fail tells why, and returns false.
class StageConverter {
 public:
  StageConverter(const DeviceState& device, const StageRequest& request)
      : settings_(device.settings),
        driver_(device.adapter->driver),
        request_(request),
        words_(request.words.begin(), request.words.end()) {
    reflect_options_.specialization = options_.specialization = values_of(request.specialization);
  }

  std::optional<ConvertedStage> run() {
    if (!read_entry_point() || !check_against_file()) return std::nullopt;
    const std::string unsuited = choose_subgroup_size();
    aim_at_driver();
    glslang_ext::Result result = convert_matrices(words_, options_);
    if (!passes(result)) return std::nullopt;
    if (settings_.is_verbose)
      tell(subject() + ": " + outcome(result) + "\n" +
           format_notes(result.matrix_notes, glslang_ext::MessageStyle::Glslc));
    const bool has_nv_as_khr = result.matrix_target == MatrixTarget::Khr && has_matrix(glslang_ext::MatrixDialect::Nv);
    const bool needs_subgroups = result.matrix_target == MatrixTarget::Emulate || has_nv_as_khr;
    if (!has_subgroup_scope() || (!unsuited.empty() && !needs_subgroups)) {
      converted_ = {};
    } else if (!unsuited.empty()) {
      fail(unsuited);
      return std::nullopt;
    }
    converted_.words = std::move(result.words);
    return fits_shared_memory() ? std::optional(std::move(converted_)) : std::nullopt;
  }

 private:
  std::string subject() const { return "the shader with the entry point '" + std::string(request_.entry_point) + "'"; }

  bool fail(const std::string& reason) const {
    tell("error: cannot run " + subject() + ": " + reason + (reason.ends_with('\n') ? "" : "\n"));
    return false;
  }

  bool passes(const glslang_ext::Result& result) const {
    return result.status == glslang_ext::Status::Success ||
           fail("\n" + format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc));
  }

  static std::string outcome(const glslang_ext::Result& result) {
    if (result.matrix_target == MatrixTarget::AsWritten) return "it has no matrices";
    return result.matrix_target == MatrixTarget::Emulate ? "it has emulated matrices"
                                                         : "it runs on the driver's matrices";
  }

  bool has_matrix(glslang_ext::MatrixDialect dialect) const {
    return std::ranges::count(reflection_.matrices, dialect, &glslang_ext::MatrixShape::dialect) != 0;
  }
  bool has_subgroup_scope() const {
    return std::ranges::any_of(reflection_.matrices,
                               [](const auto& matrix) { return matrix.scope.value == VK_SCOPE_SUBGROUP_KHR; });
  }

  bool reflect() {
    glslang_ext::ReflectResult result = reflect_module(words_, reflect_options_);
    if (result.reflection) reflection_ = std::move(*result.reflection);
    return result.reflection || fail(result.error);
  }

  bool read_entry_point() {
    if (!reflect()) return false;
    const std::vector<glslang_ext::ReflectedEntryPoint>& all = reflection_.entry_points;
    const auto wanted = std::ranges::find_if(all, [&](const auto& each) {
      return each.name == request_.entry_point && each.stage_flag == static_cast<uint32_t>(request_.stage);
    });
    if (wanted == all.end()) return fail("the module has no such entry point for this stage");
    if (all.size() == 1) return true;
    words_ = glslang_ext::keep_only_entry_point(words_, wanted - all.begin());
    return reflect();
  }

  bool check_against_file() const {
    if (!settings_.device) return true;
    glslang_ext::MatrixOptions checks = options_;
    checks.device = settings_.device;
    // With any value, the constants that have none count with their defaults.
    checks.specialization.try_emplace(UINT32_MAX, 0);
    return passes(verify_matrices(words_, checks));
  }

  bool divides_rows(uint32_t subgroup_size) const { return reflection_.workgroup_size[0].value % subgroup_size == 0; }

  /// Keeps the size that the program expects if that fills the workgroup. Gives the reason if no size does.
  std::string choose_subgroup_size() {
    const VkPhysicalDeviceSubgroupSizeControlProperties& sizes = driver_.subgroups;
    const auto* required = find_in<VkPipelineShaderStageRequiredSubgroupSizeCreateInfo>(
        request_.chain, VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_REQUIRED_SUBGROUP_SIZE_CREATE_INFO);
    const bool can_require =
        driver_.has(Support::SubgroupSizeControl) && (sizes.requiredSubgroupSizeStages & request_.stage) != 0;
    const command::SubgroupOffer offer{
        required != nullptr ? required->requiredSubgroupSize : driver_.matrices.subgroup_size,
        sizes.minSubgroupSize,
        sizes.maxSubgroupSize,
        sizes.maxComputeWorkgroupSubgroups,
        required == nullptr && can_require,
        driver_.has(Support::FullSubgroups)};
    const auto& [x, y, z] = reflection_.workgroup_size;
    const uint64_t invocations = uint64_t{x.value} * y.value * z.value;
    const command::SubgroupChoice choice = choose_subgroups(offer, {x.value, y.value, z.value});
    options_.subgroup_size = choice.size;
    converted_.has_fixed_subgroups = true;
    converted_.size_to_require = choice.requires_size ? choice.size : 0;
    converted_.requires_full_subgroups = choice.requires_full;
    if (invocations == 0) return "its matrices need full subgroups, which only a stage with workgroups can have";
    if (!choice.fills_workgroup) {
      return "its matrices need full subgroups, but its workgroup of " + std::to_string(invocations) +
             " invocations cannot be cut into subgroups of " + std::to_string(choice.size);
    }
    // From SPIR-V 1.6 on, a driver picks any size unless one is required.
    const bool varies = required == nullptr && !offer.has_choice() && sizes.minSubgroupSize != sizes.maxSubgroupSize &&
                        words_[1] >= 0x10600;
    return varies ? "its matrices need one subgroup size, which the device cannot be held to in this stage" : "";
  }

  void aim_at_driver() {
    options_.target = settings_.emulates_all ? MatrixTarget::Emulate : MatrixTarget::Auto;
    options_.integer_dot_product = driver_.has(Support::IntegerDotProduct);
    glslang_ext::Device& device = options_.device.emplace(driver_.matrices);
    // Vulkan asks that of KHR's matrices, but not of NV's.
    if (!divides_rows(options_.subgroup_size)) {
      for (std::vector<glslang_ext::DeviceMatrix>* list : {&device.khr, &device.flexible})
        std::erase_if(*list, [](const auto& entry) { return entry.scope == VK_SCOPE_SUBGROUP_KHR; });
    }
    // The layer offers all features of these, so the driver's own serve only a module that needs no more.
    for (const Extension floats : {BFloat16, Float8, Microscaling}) {
      if (!driver_has_floats(floats)) std::erase(device.extensions, kExtensions[floats].name);
    }
    if (driver_has_floats(BFloat16)) return;
    for (std::vector<glslang_ext::DeviceMatrix>* list : {&device.khr, &device.flexible})
      std::erase_if(*list, [](const auto& entry) { return entry.a_type == VK_COMPONENT_TYPE_BFLOAT16_KHR; });
  }

  bool driver_has_floats(Extension floats) const {
    const FeatureValues& has = driver_.features[floats];
    if (floats == Microscaling) return std::ranges::count(has, VK_TRUE) == kExtensions[floats].feature_count;
    const bool needs_dot = floats == BFloat16 && std::ranges::any_of(reflection_.requirements, [](const auto& each) {
                             return each.cause.find("BFloat16DotProduct") != std::string::npos;
                           });
    return has[0] != 0 && (!needs_dot || has[1] != 0);
  }

  bool fits_shared_memory() {
    const uint32_t own = reflection_.shared_memory.value;
    const glslang_ext::ReflectResult result = reflect_module(converted_.words, reflect_options_);
    const uint32_t all = result.reflection ? result.reflection->shared_memory.value : own;
    return all <= std::max(own, driver_.most_shared_bytes) ||
           fail("it has " + std::to_string(own) + " bytes of shared memory and its matrices need " +
                std::to_string(all - own) + " more, but the device has " + std::to_string(driver_.most_shared_bytes));
  }

  const Settings& settings_;
  const Driver& driver_;
  const StageRequest& request_;
  Spirv words_;
  glslang_ext::MatrixOptions options_;
  glslang_ext::ReflectOptions reflect_options_;
  Reflection reflection_;
  ConvertedStage converted_;
};

}  // namespace

bool needs_layer(std::span<const uint32_t> words) {
  using spirv::Op;
  for (size_t at = spirv::kHeaderWords; at < words.size();) {
    const auto opcode = static_cast<Op>(words[at] & 0xFFFF);
    const size_t count = words[at] >> 16;
    if ((opcode != Op::Capability && opcode != Op::Extension) || count == 0 || count > words.size() - at) break;
    const std::string name = opcode == Op::Extension ? spirv::read_string(words.subspan(at + 1, count - 1)) : "";
    if (glslang_ext::is_matrix_extension(name) ||
        std::ranges::any_of(spirv::kSmallFloatExtensions, [&](const auto& floats) { return name == floats.spirv; }))
      return true;
    at += count;
  }
  return false;
}

std::optional<ConvertedStage> convert_stage(const DeviceState& device, const StageRequest& request) {
  return StageConverter(device, request).run();
}

}  // namespace glslx::layer
