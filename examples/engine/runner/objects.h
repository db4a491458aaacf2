#pragma once

#include <deque>

#include "runner/check.h"
#include "runner/device.h"

namespace runner {

/// The host sees its bytes.
struct Buffer {
  VkBuffer handle = VK_NULL_HANDLE;
  VkDeviceAddress address = 0;
  std::span<std::byte> bytes;
};

struct Image {
  VkImage handle = VK_NULL_HANDLE;
  VkImageView view = VK_NULL_HANDLE;
};

struct ImageShape {
  VkFormat format = VK_FORMAT_R8G8B8A8_UNORM;
  VkExtent2D size = {};
  VkImageUsageFlags usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
  uint32_t layers = 1;
  uint32_t levels = 1;
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
};

struct Descriptor {
  VkDescriptorType type;
  VkDescriptorBufferInfo buffer = {};
  VkDescriptorImageInfo image = {};
  const void* next = nullptr;  ///< Extends the write, as for an acceleration structure.
};

/// What varies between graphics pipelines. With a tessellation stage, each triangle is a patch.
struct GraphicsState {
  std::vector<VkPipelineShaderStageCreateInfo> stages;
  VkExtent2D size = {};
  VkRenderPass pass = VK_NULL_HANDLE;
  uint32_t subpass = 0;
  VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
  VkPipelineVertexInputStateCreateInfo vertices = {.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
  VkPipelineColorBlendAttachmentState blend = {.colorWriteMask = 0xF};
  bool tests_depth = false;
  const void* next = nullptr;  ///< Extends the pipeline's description.
};

/// Makes the Vulkan objects of one dispatch or drawing, and owns them. The device must outlive it.
class Objects {
 public:
  explicit Objects(const Device& device) : device_(device) {}
  Objects(const Objects&) = delete;
  Objects& operator=(const Objects&) = delete;
  ~Objects() {
    for (; !owned_.empty(); owned_.pop_back()) owned_.back()();
  }

  template <typename Info, typename Handle>
  Handle make(const std::string& what, VkResult (*create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
              void (*destroy)(VkDevice, Handle, const VkAllocationCallbacks*), const Info& info) {
    Handle handle = VK_NULL_HANDLE;
    check(create(device_.handle(), &info, nullptr, &handle), "create " + what);
    owned_.emplace_back([=, this] { destroy(device_.handle(), handle, nullptr); });
    return handle;
  }

  /// It starts as zeros. Shaders and copies can use it, whatever `further_usage` adds.
  Buffer make_buffer(size_t size, VkBufferUsageFlags further_usage = 0);
  Image make_image(const ImageShape& shape);
  /// Copies the first level of a colour image with 4 bytes a pixel. Its layout must be that of a copy's source.
  std::vector<std::byte> read_pixels(const Image& image, const ImageShape& shape);
  /// Makes the descriptor sets, and the layout of the pipelines that follow. The push constants start as zeros.
  void make_layout(const Layout& layout);
  void write(Slot slot, const Descriptor& descriptor);
  /// Those two for a set 0 that has a binding for each descriptor.
  void make_bindings(std::span<const Descriptor> descriptors);
  /// Makes the bindings and push constants that `Dispatch` describes. Returns the output.
  Buffer bind_buffers(std::span<const std::byte> input, size_t output_size, const std::optional<Bindings>& bindings);

  VkPipelineShaderStageCreateInfo make_stage(VkShaderStageFlagBits stage, std::span<const uint32_t> module,
                                             const std::map<uint32_t, uint32_t>& constants = {});
  VkPipeline make_pipeline(const VkPipelineShaderStageCreateInfo& compute_stage);
  VkPipeline make_pipeline(const GraphicsState& state);
  /// For a pipeline of another kind, which the caller makes with `layout`.
  VkPipeline own(VkPipeline pipeline);
  VkPipelineLayout layout() const { return layout_; }

  /// Records the use of a pipeline with the bindings.
  void use(VkCommandBuffer commands, VkPipelineBindPoint kind, VkPipeline pipeline) const;
  /// Runs the commands that `record` gives, and waits until the host and later commands can read what they wrote.
  void submit(const std::function<void(VkCommandBuffer)>& record);

 private:
  struct Specialization {
    std::vector<VkSpecializationMapEntry> entries;
    std::vector<uint32_t> values;
    VkSpecializationInfo info;
  };

  void allocate_sets(const std::vector<VkDescriptorSetLayout>& layouts, const std::vector<VkDescriptorPoolSize>& sizes);
  VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags wanted);

  const Device& device_;
  std::vector<std::function<void()>> owned_;
  std::deque<Specialization> specializations_;
  VkPushConstantRange push_range_ = {};
  std::vector<std::byte> push_constants_;
  std::vector<VkDescriptorSet> sets_;
  VkPipelineLayout layout_ = VK_NULL_HANDLE;
};

}  // namespace runner
