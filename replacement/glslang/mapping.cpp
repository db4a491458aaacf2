#include "replacement/glslang/mapping.h"

#include "api/whole_number.h"

namespace glslang_ext::replacement {
namespace {

/// By `TResourceType`.
constexpr ResourceKind kResourceKinds[] = {ResourceKind::Sampler,         ResourceKind::Texture,
                                           ResourceKind::Image,           ResourceKind::UniformBuffer,
                                           ResourceKind::StorageBuffer,   ResourceKind::UnorderedAccess,
                                           ResourceKind::CombinedSampler, ResourceKind::AccelerationStructure,
                                           ResourceKind::Tensor};
static_assert(std::size(kResourceKinds) == glslang::EResCount);

}  // namespace

void set_resource_sets(ShaderSettings& settings, const std::vector<std::string>& words) {
  const auto number = [&](const std::string& word) {
    const std::optional<uint32_t> value = whole_number<uint32_t>(word);
    if (!value) settings.wrong_setting = "'" + word + "' is not the number of a set or a binding";
    return value.value_or(0);
  };
  BindingOptions& mapping = settings.mapping;
  mapping.default_sets.clear();
  mapping.named.clear();
  if (words.size() == 1) {
    mapping.default_sets.push_back({number(words[0])});
  } else if (words.size() % 3 != 0) {
    settings.wrong_setting = "the resource sets must be one set, or triples of a name, a set and a binding";
  }
  for (size_t at = 0; at + 2 < words.size(); at += 3)
    mapping.named.push_back({words[at], number(words[at + 1]), number(words[at + 2])});
}

void add_shift(ShaderSettings& settings, unsigned kind, uint32_t shift, std::optional<uint32_t> set) {
  if (kind < std::size(kResourceKinds)) {
    settings.mapping.shifts.push_back({kResourceKinds[kind], shift, std::nullopt, set});
  } else {
    settings.wrong_setting = "a binding shift was set for an unknown kind of resource";
  }
}

}  // namespace glslang_ext::replacement
