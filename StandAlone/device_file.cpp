#include "StandAlone/device_file.h"

#include <cstring>
#include <nlohmann/json.hpp>

#include "StandAlone/files.h"
#include "StandAlone/text.h"
#include "glslang-ext/base/outside_text.h"

namespace glslx::command {
namespace {

using glslang_ext::Device;
using glslang_ext::DeviceMatrix;
using DeviceJson = nlohmann::ordered_json;

constexpr uint32_t kFormatVersion = 1;

struct VulkanName {
  uint32_t value;
  char name[40];
};
using VulkanNames = std::span<const VulkanName>;

constexpr VulkanName kComponentTypes[] = {{0, "VK_COMPONENT_TYPE_FLOAT16_KHR"},
                                          {1, "VK_COMPONENT_TYPE_FLOAT32_KHR"},
                                          {2, "VK_COMPONENT_TYPE_FLOAT64_KHR"},
                                          {3, "VK_COMPONENT_TYPE_SINT8_KHR"},
                                          {4, "VK_COMPONENT_TYPE_SINT16_KHR"},
                                          {5, "VK_COMPONENT_TYPE_SINT32_KHR"},
                                          {6, "VK_COMPONENT_TYPE_SINT64_KHR"},
                                          {7, "VK_COMPONENT_TYPE_UINT8_KHR"},
                                          {8, "VK_COMPONENT_TYPE_UINT16_KHR"},
                                          {9, "VK_COMPONENT_TYPE_UINT32_KHR"},
                                          {10, "VK_COMPONENT_TYPE_UINT64_KHR"},
                                          {1000141000, "VK_COMPONENT_TYPE_BFLOAT16_KHR"},
                                          {1000491002, "VK_COMPONENT_TYPE_FLOAT8_E4M3_EXT"},
                                          {1000491003, "VK_COMPONENT_TYPE_FLOAT8_E5M2_EXT"}};
constexpr VulkanName kScopes[] = {{1, "VK_SCOPE_DEVICE_KHR"},
                                  {2, "VK_SCOPE_WORKGROUP_KHR"},
                                  {3, "VK_SCOPE_SUBGROUP_KHR"},
                                  {5, "VK_SCOPE_QUEUE_FAMILY_KHR"}};

enum class MatrixList : uint8_t { Khr, Nv, Flexible };

// These two give the format once, for reading and for writing.

template <class Fields>
void matrix_fields(Fields& fields, DeviceMatrix& entry, MatrixList list) {
  const bool is_flexible = list == MatrixList::Flexible;
  fields.number(is_flexible ? "MGranularity" : "MSize", entry.m, {}, true);
  fields.number(is_flexible ? "NGranularity" : "NSize", entry.n, {}, true);
  fields.number(is_flexible ? "KGranularity" : "KSize", entry.k, {}, true);
  fields.number("AType", entry.a_type, kComponentTypes, true);
  fields.number("BType", entry.b_type, kComponentTypes, true);
  fields.number("CType", entry.c_type, kComponentTypes, true);
  fields.number(list == MatrixList::Nv ? "DType" : "ResultType", entry.result_type, kComponentTypes, true);
  if (list != MatrixList::Nv) fields.flag("saturatingAccumulation", entry.saturating_accumulation);
  fields.number("scope", entry.scope, kScopes, true);
  if (is_flexible) fields.number("workgroupInvocations", entry.workgroup_invocations, {}, false);
}

template <class Fields>
void device_fields(Fields& fields, Device& device) {
  fields.number("subgroupSize", device.subgroup_size, {}, true);
  fields.list("cooperativeMatrixPropertiesKHR", device.khr, MatrixList::Khr);
  fields.list("cooperativeMatrixPropertiesNV", device.nv, MatrixList::Nv);
  fields.list("cooperativeMatrixFlexibleDimensionsPropertiesNV", device.flexible, MatrixList::Flexible);
  fields.number("cooperativeMatrixFlexibleDimensionsMaxDimension", device.largest_flexible_dimension, {},
                !device.flexible.empty());
  fields.flag("cooperativeMatrixReductions", device.has_reductions);
  fields.flag("cooperativeMatrixConversions", device.has_conversions);
  fields.flag("cooperativeMatrixPerElementOperations", device.has_per_element_operations);
  fields.flag("cooperativeMatrixTensorAddressing", device.has_tensor_addressing);
  fields.flag("cooperativeMatrixBlockLoads", device.has_block_loads);
  fields.names("extensions", device.extensions);
}

struct FieldWriter {
  void number(const char* key, uint32_t value, VulkanNames names, bool /*is_required*/) {
    const auto named = std::ranges::find(names, value, &VulkanName::value);
    object[key] = named != names.end() ? DeviceJson(named->name) : DeviceJson(value);
  }
  void flag(const char* key, bool value) { object[key] = value; }
  void names(const char* key, const std::vector<std::string>& values) { object[key] = values; }
  void list(const char* key, std::vector<DeviceMatrix>& entries, MatrixList which) {
    object[key] = DeviceJson::array();
    for (DeviceMatrix& entry : entries) {
      FieldWriter inner{object[key].emplace_back()};
      matrix_fields(inner, entry, which);
    }
  }

  DeviceJson& object;
};

struct FieldReader {
  /// Null if it is absent.
  const DeviceJson* find(const char* key, bool is_required) {
    const auto found = object.find(key);
    if (found == object.end() && is_required) fail(key, "is missing");
    return found != object.end() ? &*found : nullptr;
  }
  void fail(const char* key, const char* what) {
    if (fault.empty()) fault = quote(path + key) + " " + what;
  }

  void number(const char* key, uint32_t& value, VulkanNames names, bool is_required) {
    const DeviceJson* given = find(key, is_required);
    if (given == nullptr) return;
    const auto named = std::ranges::find_if(names, [&](const VulkanName& each) { return *given == each.name; });
    if (named != names.end() || (given->is_number_unsigned() && *given <= UINT32_MAX)) {
      value = named != names.end() ? named->value : given->get<uint32_t>();
    } else {
      fail(key, names.empty() ? "must be a whole number" : "must be one of Vulkan's names for it, or a number");
    }
  }
  void names(const char* key, std::vector<std::string>& values) {
    const DeviceJson* given = find(key, false);
    if (given == nullptr) return;
    for (const DeviceJson& name : *given) {
      if (!given->is_array() || !name.is_string()) return fail(key, "must be a list of names");
      values.push_back(name.get<std::string>());
    }
  }
  void flag(const char* key, bool& value) {
    const DeviceJson* given = find(key, false);
    if (given == nullptr) return;
    const bool is_vk_bool32 = given->is_number_unsigned() && given->get<uint64_t>() <= 1;
    if (!given->is_boolean() && !is_vk_bool32) return fail(key, "must be true or false");
    value = is_vk_bool32 ? *given == 1 : given->get<bool>();
  }
  void list(const char* key, std::vector<DeviceMatrix>& entries, MatrixList which) {
    const DeviceJson* given = find(key, false);
    if (given == nullptr) return;
    if (!given->is_array()) return fail(key, "must be a list");
    for (const DeviceJson& entry : *given) {
      FieldReader inner{entry, std::string(key) + "[" + std::to_string(entries.size()) + "].", fault};
      matrix_fields(inner, entries.emplace_back(), which);
    }
  }

  const DeviceJson& object;
  std::string path;
  std::string& fault;
};

}  // namespace

std::optional<std::string> read_device_file(const std::string& path, Device& device) {
  const std::string prefix = "cannot read the device file " + quote(path) + ": ";
  const FileContents file = read_file(path);
  if (file.error != 0) return prefix + std::strerror(file.error);
  // No field that is read lies deeper, and copying a deep value would overflow the stack.
  constexpr int kDeepest = 8;
  const auto is_kept = [](int depth, DeviceJson::parse_event_t, const DeviceJson&) { return depth <= kDeepest; };
  const DeviceJson json = DeviceJson::parse(file.text, is_kept, /*allow_exceptions=*/false);
  if (!json.is_object())
    return prefix + (is_utf16(file.text) ? "it is UTF-16; save it as UTF-8" : "it is not a JSON object");

  std::string fault;
  FieldReader reader{json, "", fault};
  uint32_t version = kFormatVersion;
  reader.number("formatVersion", version, {}, false);
  if (version > kFormatVersion) return prefix + "its format " + std::to_string(version) + " needs a later release";
  if (const DeviceJson* name = reader.find("deviceName", false); name != nullptr && name->is_string())
    device.name = *name;
  device_fields(reader, device);
  return fault.empty() ? std::nullopt : std::optional(prefix + fault);
}

std::string device_file_text(const Device& device) {
  DeviceJson json{{"formatVersion", kFormatVersion}, {"deviceName", device.name}};
  FieldWriter writer{json};
  Device copy = device;
  device_fields(writer, copy);
  return json.dump(2, ' ', false, DeviceJson::error_handler_t::replace) + "\n";
}

}  // namespace glslx::command
