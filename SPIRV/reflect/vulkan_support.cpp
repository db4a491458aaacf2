#include "SPIRV/reflect/vulkan_support.h"

namespace glslx::spirv::reflection {
namespace {

// The tables are text, so that they need no relocation at start-up.

constexpr char kFeatureRows[] =
#define FEATURES(structure, sources, members) structure "|" sources "|" members "\n"
#include "SPIRV/reflect/vulkan_features.def"
#undef FEATURES
    ;

constexpr char kExtensionRows[] =
#define SPIRV_EXTENSION(name, alternatives) #name "|" alternatives "\n"
#include "SPIRV/reflect/vulkan_extensions.def"
#undef SPIRV_EXTENSION
    ;

/// Removes the text up to the next separator from `rest`, and gives it.
std::string_view take_until(char separator, std::string_view& rest) {
  const std::string_view taken = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
  return taken;
}

Support version_or_extension(std::string_view name) {
  if (name.starts_with("1.")) return {.vulkan_minor = static_cast<uint8_t>(name.back() - '0')};
  return {.extension = name};
}

void add_feature(std::string_view feature, std::vector<Support>& all) {
  const std::string_view wanted = take_until(':', feature);
  const std::string_view vendor = feature;
  for (std::string_view rows = kFeatureRows; !rows.empty();) {
    std::string_view row = take_until('\n', rows);
    const std::string_view structure = take_until('|', row);
    std::string_view sources = take_until('|', row);
    if (!structure.ends_with(vendor)) continue;
    while (!row.empty()) {
      const std::string_view member = take_until(' ', row);
      while (member == wanted && !sources.empty()) {
        Support& support = all.emplace_back(version_or_extension(take_until(' ', sources)));
        support.structure = structure;
        support.member = member;
      }
    }
  }
}

}  // namespace

std::vector<Support> support_for(std::string_view alternatives) {
  std::vector<Support> all;
  while (!alternatives.empty()) {
    const std::string_view name = take_until(' ', alternatives);
    if (name.starts_with("VK_SUBGROUP_FEATURE_")) {
      all.push_back(
          {.vulkan_minor = 1, .structure = "SubgroupProperties", .member = "supportedOperations", .flag = name});
    } else if (name.starts_with("1.") || name.starts_with("VK_")) {
      all.push_back(version_or_extension(name));
    } else {
      add_feature(name, all);
    }
  }
  return all;
}

std::optional<std::string_view> alternatives_for(Capability capability) {
  const char* found = nullptr;
  switch (capability) {
#define CAPABILITY(enumerator, alternatives) \
  case Capability::enumerator:               \
    found = alternatives;                    \
    break;
#include "SPIRV/reflect/vulkan_capabilities.def"
#undef CAPABILITY
    default: return std::nullopt;
  }
  return found;
}

std::optional<std::string_view> alternatives_for_extension(std::string_view name) {
  if (take_until('_', name) != "SPV") return std::nullopt;
  for (std::string_view rows = kExtensionRows; !rows.empty();) {
    std::string_view row = take_until('\n', rows);
    if (take_until('|', row) == name) return row;
  }
  return std::nullopt;
}

}  // namespace glslx::spirv::reflection
