#include "gtests/fuzz/options.h"

#include <stdexcept>

#include "StandAlone/device/device_file.h"
#include "StandAlone/device/shipped.h"

namespace glslx::test {
namespace {

using namespace glslang_ext;

constexpr uint32_t kFloat16 = 0;
constexpr uint32_t kFloat32 = 1;

Device small_device() {
  Device device;
  device.name = "small";
  device.subgroup_size = 16;
  device.khr = {{8, 8, 8, kFloat16, kFloat16, kFloat32, kFloat32}};
  device.nv = {{16, 16, 16, kFloat16, kFloat16, kFloat16, kFloat16}};
  device.limits = {.shared_memory_bytes = 16'384, .workgroup_invocations = 256, .push_constant_bytes = 128};
  device.features = {{"shaderFloat64", false}, {"shaderInt16", false}};
  return device;
}

Device flexible_device() {
  constexpr uint32_t kWorkgroup = 2;
  Device device;
  device.name = "flexible";
  device.subgroup_size = 32;
  device.khr = device.flexible = {{16, 16, 16, kFloat16, kFloat16, kFloat32, kFloat32}};
  for (const uint32_t invocations : {32, 64, 128})
    device.flexible.push_back({16, 16, 16, kFloat16, kFloat16, kFloat32, kFloat32, kWorkgroup, false, invocations});
  device.largest_flexible_dimension = 256;
  // Without reductions, so that some families of a kernel stay and others are emulated.
  device.has_conversions = device.has_per_element_operations = true;
  device.has_tensor_addressing = device.has_block_loads = true;
  return device;
}

BindingOptions choose_bindings(Choices& choices) {
  BindingOptions bindings;
  const uint32_t shift = choices.pick({0U, 1U, 100U, UINT32_MAX});
  const auto kind = static_cast<ResourceKind>(choices.below(static_cast<size_t>(ResourceKind::UnorderedAccess) + 1));
  if (shift != 0) bindings.shifts.push_back({kind, shift});
  if (choices.flag()) bindings.default_sets.push_back({2});
  bindings.per_resource_kind = choices.flag();
  bindings.hlsl_registers = choices.flag();
  return bindings;
}

}  // namespace

Options choose_options(Choices& choices, const Shaders& shaders) {
  Options options;
  options.stage = shaders.units()[0].stage;
  options.include = shaders.includer();
  options.include_without_extension = true;
  options.optimisation = choices.pick({Optimisation::None, Optimisation::Speed, Optimisation::Size});
  options.debug_info = choices.pick(
      {DebugInfo::Names, DebugInfo::None, DebugInfo::Lines, DebugInfo::Debugger, DebugInfo::DebuggerWithSource});
  using enum VulkanVersion;
  options.vulkan = choices.pick<std::optional<VulkanVersion>>({V1_3, std::nullopt, V1_0, V1_1, V1_2, V1_4});
  options.warnings = choices.pick({Warnings::All, Warnings::Default, Warnings::None});
  options.auto_bind = !choices.flag();
  if (choices.flag()) options.relaxed_rules.emplace();
  for (bool Options::*flag :
       {&Options::link_time_optimisation, &Options::auto_locate, &Options::permissive, &Options::invert_y,
        &Options::nan_clamp, &Options::discard_is_terminate, &Options::hlsl_offsets, &Options::combine_samplers,
        &Options::keep_uncalled, &Options::preserve_bindings, &Options::relaxed_errors, &Options::stage_from_pragma})
    options.*flag = choices.flag();
  options.bindings = choose_bindings(choices);
  options.glsl_version = choices.pick({0U, 0U, 0U, 0U, 460U, 140U, 310U, 320U});
  return options;
}

MatrixOptions choose_emulation(Choices& choices) {
  MatrixOptions options;
  options.target = choices.pick({MatrixTarget::Emulate, MatrixTarget::Auto});
  const Device& device = fuzzed_devices()[choices.below(fuzzed_devices().size())];
  if (options.target == MatrixTarget::Auto) {
    options.device = device;
    options.subgroup_size = choices.pick({0U, 0U, 0U, 8U, 16U, 32U, 64U});
  } else {
    options.subgroup_size = choices.pick({8U, 4U, 16U, 32U, 64U, 128U, 0U, 24U});
  }
  options.integer_dot_product = choices.flag();
  const auto id = static_cast<uint32_t>(choices.below(4));
  if (const uint32_t value = choices.pick({0U, 1U, 16U, 48U, 128U, UINT32_MAX})) options.specialization[id] = value;
  return options;
}

const std::vector<Device>& fuzzed_devices() {
  static const std::vector<Device> devices = [] {
    std::vector<Device> all = {small_device(), flexible_device()};
    for (const command::ShippedDevice& shipped : command::shipped_devices()) {
      std::vector<glslang_ext::Diagnostic> warnings;
      if (const auto fault = command::read_device_file(std::string(shipped.name), all.emplace_back(), warnings))
        throw std::runtime_error(*fault);
    }
    return all;
  }();
  return devices;
}

}  // namespace glslx::test
