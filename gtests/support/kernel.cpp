#include "gtests/support/kernel.h"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <bit>
#include <iomanip>
#include <map>
#include <sstream>
#include <stdexcept>

#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

using Bytes = std::vector<std::byte>;

/// Splits "a=1,b=2" at the separator, and each part at its first '='.
std::map<std::string, std::string> parse_fields(const std::string& text, char separator) {
  std::map<std::string, std::string> fields;
  std::istringstream stream(text);
  for (std::string field; std::getline(stream, field, separator);) {
    const size_t equals = field.find('=');
    if (equals == std::string::npos) throw std::runtime_error("'" + field + "' in '// run:' has no value");
    fields[field.substr(0, equals)] = field.substr(equals + 1);
  }
  return fields;
}

/// The same bytes on every platform.
Bytes noise(size_t size) {
  constexpr std::string_view kSeed = "execute";
  Bytes bytes(size);
  const std::shared_ptr<EVP_MD_CTX> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  if (!EVP_DigestInit(hash.get(), EVP_shake128()) || !EVP_DigestUpdate(hash.get(), kSeed.data(), kSeed.size()) ||
      !EVP_DigestFinalXOF(hash.get(), reinterpret_cast<unsigned char*>(bytes.data()), size)) {
    throw std::runtime_error("SHAKE-128 failed");
  }
  return bytes;
}

template <typename Float>
Bytes random_choices(const std::array<Float, 9>& choices, size_t size) {
  std::vector<Float> values;
  for (const std::byte byte : noise(size / sizeof(Float))) {
    values.push_back(choices[std::to_integer<size_t>(byte) % choices.size()]);
  }
  const auto bytes = std::as_bytes(std::span(values));
  return {bytes.begin(), bytes.end()};
}

/// Integers are random bits. Floats are the whole numbers from -4 to 4, so that sums are exact in any order.
Bytes make_input(const std::string& type, size_t size) {
  if (Pattern("^[iu](8|16|32|64)$").found_in(type)) return noise(size);
  if (type == "f16") {
    return random_choices<uint16_t>({0xC400, 0xC200, 0xC000, 0xBC00, 0, 0x3C00, 0x4000, 0x4200, 0x4400}, size);
  }
  if (type == "f32") return random_choices<float>({-4, -3, -2, -1, 0, 1, 2, 3, 4}, size);
  if (type == "f64") return random_choices<double>({-4, -3, -2, -1, 0, 1, 2, 3, 4}, size);
  throw std::runtime_error("'// run:' has the unknown input type '" + type + "'");
}

uint32_t constant_bits(const std::string& value) {
  const bool is_float = value.find('.') != std::string::npos;
  return is_float ? std::bit_cast<uint32_t>(std::stof(value)) : static_cast<uint32_t>(std::stoll(value));
}

}  // namespace

std::span<const runner::FeatureGroup> further_features() {
#define FEATURES(extension, Name, TYPE) \
  { extension, VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_##TYPE, sizeof(VkPhysicalDevice##Name) }
  static constexpr runner::FeatureGroup kGroups[] = {
      {"VK_EXT_shader_subgroup_ballot"},
      {"VK_EXT_shader_subgroup_vote"},
      {"VK_EXT_shader_viewport_index_layer"},
      {"VK_KHR_deferred_host_operations"},
      FEATURES("VK_EXT_descriptor_heap", DescriptorHeapFeaturesEXT, DESCRIPTOR_HEAP_FEATURES_EXT),
      FEATURES("VK_EXT_mesh_shader", MeshShaderFeaturesEXT, MESH_SHADER_FEATURES_EXT),
      FEATURES("VK_KHR_acceleration_structure", AccelerationStructureFeaturesKHR, ACCELERATION_STRUCTURE_FEATURES_KHR),
      FEATURES("VK_KHR_compute_shader_derivatives", ComputeShaderDerivativesFeaturesKHR,
               COMPUTE_SHADER_DERIVATIVES_FEATURES_KHR),
      FEATURES("VK_KHR_maintenance5", Maintenance5Features, MAINTENANCE_5_FEATURES),
      FEATURES("VK_KHR_ray_query", RayQueryFeaturesKHR, RAY_QUERY_FEATURES_KHR),
      FEATURES("VK_KHR_ray_tracing_maintenance1", RayTracingMaintenance1FeaturesKHR,
               RAY_TRACING_MAINTENANCE_1_FEATURES_KHR),
      FEATURES("VK_KHR_ray_tracing_pipeline", RayTracingPipelineFeaturesKHR, RAY_TRACING_PIPELINE_FEATURES_KHR),
      FEATURES("VK_KHR_ray_tracing_position_fetch", RayTracingPositionFetchFeaturesKHR,
               RAY_TRACING_POSITION_FETCH_FEATURES_KHR),
      FEATURES("VK_KHR_shader_clock", ShaderClockFeaturesKHR, SHADER_CLOCK_FEATURES_KHR),
      FEATURES("VK_KHR_shader_quad_control", ShaderQuadControlFeaturesKHR, SHADER_QUAD_CONTROL_FEATURES_KHR),
      FEATURES("VK_KHR_shader_untyped_pointers", ShaderUntypedPointersFeaturesKHR,
               SHADER_UNTYPED_POINTERS_FEATURES_KHR)};
#undef FEATURES
  return kGroups;
}

const runner::Device& lavapipe() {
  static const runner::Device device(runner::lavapipe_adapter(kLavapipeManifest, lavapipe_subgroup_size()),
                                     further_features());
  return device;
}

uint32_t lavapipe_subgroup_size() { return tested_subgroup_size() <= 16 ? tested_subgroup_size() : 8; }

uint32_t tested_subgroup_size() {
  const char* given = std::getenv("GLSLANG_EXT_TEST_SUBGROUP_SIZE");
  return given != nullptr ? std::stoul(given) : 8;
}

bool runs_on_lavapipe(const std::filesystem::path& kernel) {
  return !kernel.filename().string().starts_with("nv-") && kernel.parent_path().filename() != "emulated";
}

Bytes run_kernel(const ShaderFile& kernel, const Words& module, const runner::Device& device) {
  std::map<std::string, std::string> run = parse_fields(kernel.value("run"), ' ');
  for (const std::string key : {"input", "in_bytes", "out_bytes", "groups"}) {
    if (!run.contains(key)) throw std::runtime_error("'// run:' lacks " + key);
  }
  const Bytes input = make_input(run["input"], std::stoul(run["in_bytes"]));
  runner::Dispatch dispatch{.module = module, .input = input, .output_size = std::stoul(run["out_bytes"])};
  dispatch.groups[0] = std::stoul(run["groups"]);
  for (const auto& [id, value] : parse_fields(run["spec"], ','))
    dispatch.constants[std::stoul(id)] = constant_bits(value);
  return device.run(dispatch);
}

std::string sha256(std::span<const std::byte> bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  std::ostringstream text;
  for (const int byte : digest) text << std::hex << std::setw(2) << std::setfill('0') << byte;
  return text.str();
}

}  // namespace glslx::test
