#include "gtests/support/vulkan_rules.h"

#include <algorithm>
#include <unordered_set>

#include "gtests/support/accesses.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

struct ExtensionVersion {
  std::string_view quoted_name;
  uint32_t minor;
};

/// From "Dependencies" in the specification of each extension. SPV_KHR_physical_storage_buffer asks for 1.3 too, but
/// VK_KHR_buffer_device_address offers it to Vulkan 1.0, which has only SPIR-V 1.0.
constexpr ExtensionVersion kExtensionVersions[] = {
    {R"("SPV_ARM_cooperative_matrix_layouts")", 6},
    {R"("SPV_EXT_long_vector")", 3},
    {R"("SPV_EXT_mesh_shader")", 4},
    {R"("SPV_EXT_opacity_micromap")", 4},
    {R"("SPV_EXT_shader_invocation_reorder")", 4},
    {R"("SPV_KHR_cooperative_matrix")", 3},
    {R"("SPV_KHR_float_controls2")", 2},
    {R"("SPV_KHR_opacity_micromap")", 4},
    {R"("SPV_KHR_quad_control")", 3},
    {R"("SPV_KHR_ray_cull_mask")", 4},
    {R"("SPV_KHR_ray_tracing")", 4},
    {R"("SPV_KHR_ray_tracing_position_fetch")", 4},
    {R"("SPV_KHR_subgroup_rotate")", 3},
    {R"("SPV_KHR_subgroup_uniform_control_flow")", 3},
    {R"("SPV_KHR_vulkan_memory_model")", 3},
    {R"("SPV_KHR_workgroup_memory_explicit_layout")", 4},
    {R"("SPV_NV_cluster_acceleration_structure")", 4},
    {R"("SPV_NV_cooperative_matrix")", 3},
    {R"("SPV_NV_cooperative_matrix2")", 6},
    {R"("SPV_NV_cooperative_matrix_decode_vector")", 6},
    {R"("SPV_NV_cooperative_vector")", 6},
    {R"("SPV_NV_displacement_micromap")", 4},
    {R"("SPV_NV_linear_swept_spheres")", 4},
    {R"("SPV_NV_ray_tracing_motion_blur")", 4},
    {R"("SPV_NV_shader_invocation_reorder")", 4},
    {R"("SPV_NV_shader_sm_builtins")", 3},
    {R"("SPV_NV_shader_subgroup_partitioned")", 3},
    {R"("SPV_NV_tensor_addressing")", 6},
    {R"("SPV_QCOM_cooperative_matrix_conversion")", 3},
    {R"("SPV_QCOM_image_processing")", 4},
    {R"("SPV_QCOM_image_processing2")", 4},
    {R"("SPV_QCOM_image_processing3")", 4},
};

std::string spelled(const Listing::Instruction& instruction) {
  return std::string(instruction.opcode) + " " + join(instruction.operands);
}

std::string extension_fault(const Listing& module, uint32_t minor) {
  for (const auto& [name, needed] : kExtensionVersions) {
    if (minor < needed && module.declares("OpExtension", name)) {
      return std::string(name) + " needs SPIR-V 1." + std::to_string(needed);
    }
  }
  return "";
}

/// VUID-StandaloneSpirv-PhysicalStorageBuffer64-04709.
std::string row_major_fault(const Listing& module, const Accesses& accesses) {
  if (!module.declares("OpMemoryModel", "PhysicalStorageBuffer64")) return "";
  const auto enters_row_major = [&](const Origin& origin) {
    const Path path = accesses.path_of(origin);
    return path.enters_matrix && !path.members.empty() &&
           !module.member_decoration(path.members.back().structure, path.members.back().index, "RowMajor").empty();
  };
  std::unordered_set<Listing::Word> chains;
  for (const Listing::Instruction& instruction : module.instructions()) {
    const auto& [result, opcode, operands] = instruction;
    const auto is_chain = [&](Listing::Word operand) { return chains.contains(operand); };
    const bool may_use = opcode == "OpLoad" || (opcode == "OpStore" && !is_chain(operands[1]));
    if (!may_use && std::ranges::any_of(operands, is_chain)) {
      return "a chain into a row-major matrix is only for loads and stores: " + spelled(instruction);
    }
    if (opcode.ends_with("AccessChain") && std::ranges::any_of(accesses.origins_of(result), enters_row_major)) {
      chains.insert(result);
    }
  }
  return "";
}

/// The capability for a non-uniform index into an array of such resources, without its ending.
std::string descriptor_kind(const Listing& module, Listing::Word storage, Listing::Word element) {
  const Listing::Instruction* type = &module.definition(element);
  if (type->opcode == "OpTypeStruct") {
    const bool is_uniform = storage == "Uniform" && module.decoration(element, "BufferBlock").empty();
    return is_uniform ? "UniformBuffer" : "StorageBuffer";
  }
  if (type->opcode == "OpTypeSampledImage") type = &module.definition(type->operands[0]);
  if (type->opcode != "OpTypeImage") return "SampledImage";
  const bool is_storage = type->operands[5] == "2";
  if (type->operands[1] == "SubpassData") return "InputAttachment";
  if (type->operands[1] == "Buffer") return is_storage ? "StorageTexelBuffer" : "UniformTexelBuffer";
  return is_storage ? "StorageImage" : "SampledImage";
}

/// VUID-RuntimeSpirv-UniformBufferArrayNonUniformIndexing-10134 to -10140, and VUID-RuntimeSpirv-subgroupSize-10149.
std::string non_uniform_fault(const Listing& module, const Access& access, const Origin& origin) {
  if (origin.indices.empty() || module.constant(origin.indices[0]) != "expression") return "";
  const bool is_marked = !module.decoration(access.operand, "NonUniform").empty();
  if (!is_marked && module.decoration(origin.indices[0], "NonUniform").empty()) return "";
  const std::vector<Listing::Word>& pointer = module.type_of(origin.root).operands;
  const Listing::Instruction& array = module.definition(pointer[1]);
  if (module.decoration(origin.root, "Binding").empty() || !array.opcode.ends_with("Array")) return "";

  const std::string capability = descriptor_kind(module, pointer[0], array.operands[0]) + "ArrayNonUniformIndexing";
  if (!module.declares("OpCapability", capability)) return "a non-uniform index needs " + capability;
  return is_marked ? "" : "a non-uniform resource needs NonUniform";
}

/// Whether a built-in of the module's stage may change while the shader runs.
bool may_change(const Listing& module, Listing::Word variable) {
  static const Pattern of_subgroup(R"(BuiltIn (SMIDNV|WarpIDNV|Subgroup(Size|LocalInvocationId|\w\wMask))$)");
  const std::string built_in = module.decoration(variable, "BuiltIn");
  if (built_in.empty()) return false;
  const auto is_stage = [&](Listing::Word model) { return module.declares("OpEntryPoint", model); };
  if (built_in == " BuiltIn RayTmaxKHR") return is_stage("IntersectionKHR");
  constexpr Listing::Word kCallers[] = {"RayGenerationKHR", "IntersectionKHR", "ClosestHitKHR", "MissKHR",
                                        "CallableKHR"};
  return of_subgroup.found_in(built_in) && std::ranges::any_of(kCallers, is_stage);
}

/// VUID-StandaloneSpirv-VulkanMemoryModel-04678 and -04679.
bool lacks_volatile(const Listing& module, const Access& access, const Origin& origin) {
  if (!may_change(module, origin.root)) return false;
  if (!module.declares("OpCapability", "VulkanMemoryModel")) return module.decoration(origin.root, "Volatile").empty();
  return access.controls.empty() || access.controls[0].find("Volatile") == Listing::Word::npos;
}

std::string access_fault(const Listing& module, const Accesses& accesses, const Access& access) {
  for (const Origin& origin : accesses.origins_of(access.operand)) {
    if (access.reads && accesses.is_decorated(origin, "NonReadable")) return "a read of NonReadable memory";
    if (access.writes && accesses.is_decorated(origin, "NonWritable")) return "a write to NonWritable memory";
    if (lacks_volatile(module, access, origin)) return "a built-in that may change needs Volatile";
    if (std::string fault = non_uniform_fault(module, access, origin); !fault.empty()) return fault;
  }
  return "";
}

}  // namespace

std::string broken_vulkan_rule(const Words& words) {
  const Listing module(words);
  if (std::string fault = extension_fault(module, (words[1] >> 8) & 0xFF); !fault.empty()) return fault;

  const Accesses accesses(module);
  for (const Access& access : accesses.all()) {
    const std::string fault = access_fault(module, accesses, access);
    if (!fault.empty()) return fault + ": " + spelled(*access.instruction);
  }
  return row_major_fault(module, accesses);
}

}  // namespace glslx::test
