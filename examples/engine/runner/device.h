#pragma once

#include <vulkan/vulkan.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// Runs shaders on a Vulkan device. A Vulkan call that fails throws std::runtime_error.
namespace runner {

/// What a pipeline layout is made from.
struct Layout {
  std::vector<std::vector<VkDescriptorSetLayoutBinding>> sets;
  VkPushConstantRange push_constants = {};  ///< There are none if its size is zero.
};

struct Slot {
  uint32_t set = 0;
  uint32_t binding = 0;
};

/// Where shaders that have a layout of their own take their storage buffers and push constants.
struct Bindings {
  Layout layout;
  Slot input;
  std::optional<Slot> output = {};
  std::vector<std::byte> push_constants = {};  ///< From offset 0 to the end of the layout's range.
};

/// One run of a shader whose entry point is `main`. In set 0, binding 0 is the input and binding 1 the output, which
/// starts as zeros; binding 2 shows the input as a uniform buffer. The push constants are the two buffers' addresses.
/// With `bindings`, those decide instead.
struct Dispatch {
  std::span<const uint32_t> module;
  std::span<const std::byte> input;
  size_t output_size = 0;
  std::array<uint32_t, 3> groups = {1, 1, 1};
  std::map<uint32_t, uint32_t> constants = {};  ///< The bits of each specialization constant, by its id.
  uint32_t runs = 1;
  std::function<void()> on_progress = [] {};  ///< Called before the pipeline is made, and after each run.
  std::optional<Bindings> bindings = {};
};

/// Triangles without vertex buffers, on black. Both shaders have the bindings and push constants of a `Dispatch`.
struct Drawing {
  std::span<const uint32_t> vertex;
  std::span<const uint32_t> fragment;
  std::span<const std::byte> input;
  size_t output_size = 0;
  VkExtent2D size = {};
  uint32_t vertices = 3;
  uint32_t instances = 1;
  std::map<uint32_t, uint32_t> constants = {};
  std::optional<Bindings> bindings = {};
};

struct Picture {
  std::vector<std::byte> pixels;  ///< Red, green, blue and alpha, row by row from the top.
  std::vector<std::byte> output;
  friend bool operator==(const Picture&, const Picture&) = default;
};

/// A device as the loader lists it, before it is opened.
struct Adapter {
  std::shared_ptr<VkInstance_T> instance;
  VkPhysicalDevice handle = VK_NULL_HANDLE;
  std::string name;
  bool is_cpu = false;
  uint32_t subgroup_size = 0;  ///< Shaders run with this size wherever the device lets the host choose.
  std::vector<std::string> extensions;
  std::vector<VkCooperativeMatrixPropertiesKHR> matrices;
};

/// The installed devices that have Vulkan 1.3. There may be none. `info` can name layers and extensions.
std::vector<Adapter> system_adapters(VkInstanceCreateInfo info = {});

/// Lavapipe, the driver that runs on the CPU, given its manifest. This hides the other drivers from the process. With
/// no manifest it is the one that is installed. Its own matrices work only with subgroups of 8.
Adapter lavapipe_adapter(const char* manifest, uint32_t subgroup_size = 8, const VkInstanceCreateInfo& info = {});

struct Choice {
  Adapter adapter;
  VkCooperativeMatrixPropertiesKHR tile;
};

/// The first GPU that multiplies tiles of 16-bit floats into 32-bit ones, with sizes that divide 64. Without one it
/// takes lavapipe: the one that the manifest names, or the system's if that is null.
Choice choose_half_tile(const char* lavapipe_manifest);

/// A device extension and its structure of features.
struct FeatureGroup {
  const char* extension;  ///< Null for a core version.
  VkStructureType type = {};
  size_t size = 0;  ///< Zero if the extension has no features.
};

/// An adapter opened with all of its core features and those of its shader extensions.
class Device {
 public:
  /// Of the `further` extensions, those that the adapter has are enabled too.
  explicit Device(Adapter adapter, std::span<const FeatureGroup> further = {});

  /// Returns the output buffer once the shader has finished.
  std::vector<std::byte> run(const Dispatch& dispatch) const;
  Picture draw(const Drawing& drawing) const;

  const Adapter& adapter() const { return adapter_; }
  VkDevice handle() const { return device_.get(); }
  uint32_t queue_family() const { return queue_family_; }

 private:
  Adapter adapter_;
  uint32_t queue_family_ = 0;
  std::shared_ptr<VkDevice_T> device_;
};

}  // namespace runner
