#include "api/upstream/bindings.h"

#include <string>
#include <vector>

namespace glslang_ext::upstream {
namespace {

glslang::TResourceType resource_type(ResourceKind kind) {
  switch (kind) {
    case ResourceKind::Sampler: return glslang::EResSampler;
    case ResourceKind::Texture: return glslang::EResTexture;
    case ResourceKind::Image: return glslang::EResImage;
    case ResourceKind::UniformBuffer: return glslang::EResUbo;
    case ResourceKind::StorageBuffer: return glslang::EResSsbo;
    case ResourceKind::CombinedSampler: return glslang::EResCombinedSampler;
    case ResourceKind::AccelerationStructure: return glslang::EResAs;
    case ResourceKind::Tensor: return glslang::EResTensor;
    case ResourceKind::UnorderedAccess: break;
  }
  return glslang::EResUav;
}

glslang::TBlockStorageClass storage_class(BlockStorage storage) {
  switch (storage) {
    case BlockStorage::Uniform: return glslang::EbsUniform;
    case BlockStorage::Buffer: return glslang::EbsStorageBuffer;
    case BlockStorage::PushConstant: break;
  }
  return glslang::EbsPushConstant;
}

/// libglslang takes either triples of a name, a set and a binding, or one set. The names win.
std::vector<std::string> resource_sets(const BindingOptions& bindings, Stage stage) {
  std::vector<std::string> words;
  for (const NamedBinding& each : bindings.named) {
    if (each.stage.value_or(stage) == stage)
      words.insert(words.end(), {each.name, std::to_string(each.set), std::to_string(each.binding)});
  }
  if (!words.empty()) return words;
  for (const DefaultSet& each : bindings.default_sets) {
    if (each.stage.value_or(stage) == stage) words = {std::to_string(each.set)};
  }
  return words;
}

void relax_rules(glslang::TShader& shader, const RelaxedRules& rules) {
  shader.setEnvInputVulkanRulesRelaxed();
  shader.setGlobalUniformBlockName(rules.uniform_block.c_str());
  if (rules.uniform_set) shader.setGlobalUniformSet(*rules.uniform_set);
  if (rules.uniform_binding) shader.setGlobalUniformBinding(*rules.uniform_binding);
  shader.setAtomicCounterBlockName(rules.counter_block.c_str());
  if (rules.counter_set) shader.setAtomicCounterBlockSet(*rules.counter_set);
  for (const BlockBacking& each : rules.backings)
    shader.addBlockStorageOverride(each.block.c_str(), storage_class(each.storage));
}

}  // namespace

bool configure_bindings(glslang::TShader& shader, const Options& options) {
  const BindingOptions& bindings = options.bindings;
  for (const BindingShift& each : bindings.shifts) {
    if (each.stage.value_or(options.stage) != options.stage) continue;
    if (each.set) {
      shader.setShiftBindingForSet(resource_type(each.kind), each.shift, *each.set);
    } else {
      shader.setShiftBinding(resource_type(each.kind), each.shift);
    }
  }
  shader.setResourceSetBinding(resource_sets(bindings, options.stage));
  if (bindings.per_resource_kind) shader.setBindingsPerResourceType();
  if (options.relaxed_rules) relax_rules(shader, *options.relaxed_rules);
#ifdef ENABLE_HLSL
  shader.setHlslIoMapping(bindings.hlsl_registers);
  return true;
#else
  return !bindings.hlsl_registers;
#endif
}

bool needs_mapping(const Options& options) {
  const BindingOptions& bindings = options.bindings;
  return options.auto_bind || options.auto_locate || !bindings.shifts.empty() || !bindings.default_sets.empty() ||
         !bindings.named.empty();
}

}  // namespace glslang_ext::upstream
