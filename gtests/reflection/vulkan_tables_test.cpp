// Checks the tables in SPIRV/reflect against the installed Vulkan headers, and against what compilers declare.

#include <set>
#include <sstream>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/grammar_names.h"
#include "SPIRV/reflect/vulkan_formats.h"
#include "SPIRV/reflect/vulkan_support.h"
#include "gtests/reflection/reflected.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/shader_file.h"

namespace glslx::test {
namespace {

namespace tables = spirv::reflection;

/// The pinned headers are older than these. The test fails once they have one.
const std::set<std::string> kNewerThanTheHeaders = {"VK_EXT_cooperative_matrix_maintenance1",
                                                    "VK_EXT_shader_ocp_microscaling_types",
                                                    "VK_EXT_shader_split_barrier",
                                                    "VK_KHR_opacity_micromap",
                                                    "VK_KHR_shader_abort",
                                                    "VK_KHR_shader_constant_data",
                                                    "VK_NV_cooperative_matrix_decode_vector",
                                                    "VK_QCOM_cooperative_matrix_conversion",
                                                    "VK_QCOM_image_processing3",
                                                    "VK_QCOM_shader_multiple_wait_queues",
                                                    "VK_VALVE_shader_mixed_float_dot_product"};

std::string installed_file(const std::string& name) { return read_file(std::filesystem::path(kToolsPrefix) / name); }

std::string vulkan_headers() {
  return installed_file("include/vulkan/vulkan_core.h") + installed_file("include/vulkan/vulkan_beta.h");
}

/// The second columns of the tables of capabilities and extensions, and each member in that of features.
constexpr const char* kAllAlternatives[] = {
#define CAPABILITY(enumerator, alternatives) alternatives,
#define SPIRV_EXTENSION(name, alternatives) alternatives,
#define FEATURES(structure, sources, members) members,
#include "SPIRV/reflect/vulkan_capabilities.def"
#include "SPIRV/reflect/vulkan_extensions.def"
#include "SPIRV/reflect/vulkan_features.def"
#undef FEATURES
#undef SPIRV_EXTENSION
#undef CAPABILITY
};

TEST(VulkanTables, NameOnlyWhatTheHeadersHave) {
  const std::string headers = vulkan_headers();
  const auto members_of = [&](std::string_view structure) {
    const size_t start = headers.find("typedef struct VkPhysicalDevice" + std::string(structure) + " {");
    return start == std::string::npos ? "" : headers.substr(start, headers.find('}', start) - start);
  };
  std::set<std::string> missing;
  for (const char* alternatives : kAllAlternatives) {
    std::istringstream names(alternatives);
    for (std::string name; names >> name;) {
      const std::vector<tables::Support> all = tables::support_for(name);
      EXPECT_FALSE(all.empty()) << name;
      for (const tables::Support& each : all) {
        const std::string extension(each.extension);
        if (!extension.empty() && headers.find("#define " + extension + " 1") == std::string::npos) {
          missing.insert(extension);
          continue;
        }
        if (!each.member.empty()) {
          EXPECT_THAT(members_of(each.structure), testing::HasSubstr(" " + std::string(each.member) + ";"));
        }
        EXPECT_TRUE(each.flag.empty() || headers.find(std::string(each.flag) + " = ") != std::string::npos) << name;
      }
    }
  }
  EXPECT_EQ(missing, kNewerThanTheHeaders);
}

TEST(VulkanTables, OfferAllThatTheRegistryDoes) {
  const std::string registry = installed_file("share/vulkan/registry/vk.xml");
  const Pattern name(R"(name="(\w+))");
  const Pattern enabler(R"( (?:extension|feature|member)="(\w+))");
  const std::vector<std::string> entries =
      Pattern(R"((?s)<spirv(?:capability|extension) (.*?)</spirv)").captures(registry);
  ASSERT_GT(entries.size(), 250U);
  for (const std::string& entry : entries) {
    const std::string key = name.capture(entry).value();
    const std::optional<spirv::Word> capability = enumerant_named(spirv::OperandKind::Capability, key);
    // The test of the grammar covers a capability that has another name there.
    if (!capability && !key.starts_with("SPV_")) continue;
    const std::optional<std::string_view> row =
        capability ? tables::alternatives_for(spirv::Capability{*capability}) : tables::alternatives_for_extension(key);
    ASSERT_TRUE(row) << key;
    std::set<std::string_view> offered;
    for (const tables::Support& each : tables::support_for(*row)) offered.insert({each.extension, each.member});
    for (const std::string& wanted : enabler.captures(entry)) {
      EXPECT_TRUE(offered.contains(wanted) || wanted == "subgroupSupportedOperations") << key << " " << wanted;
    }
  }
}

TEST(VulkanTables, CoverEachCapabilityOfTheGrammarButIntels) {
  size_t count = 0;
  for (spirv::Word value = 0; value <= UINT16_MAX; ++value) {
    if (find_enumerant(spirv::OperandKind::Capability, value) == nullptr) continue;
    const std::string name = name_of(spirv::OperandKind::Capability, value);
    if (name.ends_with("INTEL") || name.ends_with("ALTERA")) continue;
    const std::optional<std::string_view> row = tables::alternatives_for(spirv::Capability{value});
    ASSERT_TRUE(row) << name;
    ++count;
    // One of the extensions that bring it must be usable if the capability is.
    const spirv::Needs& needs = needs_of(spirv::Capability{value});
    bool has_extension = row->empty() || needs.extension_count == 0;
    for (size_t i = 0; i < needs.extension_count; ++i) {
      has_extension |= !tables::alternatives_for_extension(needs.extension(i)).value_or("").empty();
    }
    EXPECT_TRUE(has_extension) << name;
  }
  EXPECT_GT(count, 200U);
}

TEST(VulkanTables, CoverEachExtensionThatTheBackEndNames) {
  const Pattern extension(R"re("(SPV_[A-Z]+_\w+)")re");
  std::set<std::string> names;
  for (const auto& file : std::filesystem::recursive_directory_iterator(std::filesystem::path(kSourceDir) / "SPIRV")) {
    if (!file.is_regular_file()) continue;
    for (const std::string& name : extension.captures(read_file(file))) names.insert(name);
  }
  ASSERT_THAT(names, testing::Contains("SPV_KHR_ray_tracing"));
  for (const std::string& name : names) EXPECT_TRUE(tables::alternatives_for_extension(name)) << name;
}

TEST(VulkanTables, CoverWhatEachTestShaderNeeds) {
  std::set<std::string> causes;
  for (const ShaderFile& shader : all_test_shaders()) {
    const Words module = shader.library_job().compile(glslang_ext::compile).words;
    if (module.empty()) continue;
    const glslang_ext::Reflection found = glslang_ext::reflect(module).value();
    for (const glslang_ext::DeviceRequirement& each : found.requirements) {
      const std::optional<spirv::Word> capability = enumerant_named(spirv::OperandKind::Capability, each.cause);
      const bool has_row = capability ? tables::alternatives_for(spirv::Capability{*capability}).has_value()
                                      : tables::alternatives_for_extension(each.cause).has_value();
      EXPECT_TRUE(has_row || !each.alternatives.empty()) << shader.path() << " " << each.cause;
      causes.insert(each.cause);
    }
  }
  EXPECT_GT(causes.size(), 150U);
}

TEST(VulkanTables, GiveFormatsTheirValues) {
  const std::string headers = vulkan_headers();
  std::set<uint32_t> formats;
  for (spirv::Word image = 1; image <= word(spirv::ImageFormat::R64i); ++image) {
    formats.insert(tables::vulkan_format_of(spirv::ImageFormat{image}));
  }
  EXPECT_THAT(formats,
              testing::AllOf(testing::SizeIs(word(spirv::ImageFormat::R64i)), testing::Not(testing::Contains(0))));
  for (uint32_t format = 0; format <= UINT8_MAX; ++format) {
    const std::string name = tables::vulkan_format_name(format);
    if (name.empty()) continue;
    EXPECT_NE(headers.find(name + " = " + std::to_string(format) + ","), std::string::npos) << name;
  }
}

}  // namespace
}  // namespace glslx::test
