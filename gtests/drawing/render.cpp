#include "gtests/drawing/render.h"

#include <algorithm>
#include <optional>

#include "gtests/drawing/heaps.h"
#include "gtests/drawing/validated_device.h"
#include "gtests/drawing/world.h"
#include "runner/objects.h"

namespace glslx::test {
namespace {

constexpr VkExtent2D kSceneSize{kSceneSide, kSceneSide};
constexpr VkDeviceSize kOutputBytes = VkDeviceSize{4} * kSceneSide * kSceneSide;

struct DrawingStage {
  ScenePart part;
  VkShaderStageFlagBits stage;
};
constexpr DrawingStage kDrawingStages[] = {{{"VERTEX", "vert"}, VK_SHADER_STAGE_VERTEX_BIT},
                                           {{"CONTROL", "tesc"}, VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT},
                                           {{"EVALUATION", "tese"}, VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT},
                                           {{"GEOMETRY", "geom"}, VK_SHADER_STAGE_GEOMETRY_BIT},
                                           {{"TASK", "task"}, VK_SHADER_STAGE_TASK_BIT_EXT},
                                           {{"MESH", "mesh"}, VK_SHADER_STAGE_MESH_BIT_EXT},
                                           {{"FRAGMENT", "frag"}, VK_SHADER_STAGE_FRAGMENT_BIT}};
constexpr ScenePart kSecondFragment{"SECOND_FRAGMENT", "frag"};

struct Vertex {
  float position[4];
  float colour[4];
};

/// No two edges are parallel, the depths cross, w varies, and the last triangle faces the other way.
constexpr Vertex kVertices[] = {
    {{-0.95F, -0.9F, 0.2F, 1}, {1, 0, 0, 1}},     {{1.8F, -1.5F, 1.6F, 2}, {0, 1, 0, 0.5F}},
    {{-1.5F, 2.7F, 1.5F, 3}, {0, 0, 1, 0.25F}},   {{0.9F, 0.95F, 0.1F, 1}, {1, 1, 0, 0.75F}},
    {{-1.7F, 0.6F, 1.8F, 2}, {0, 1, 1, 1}},       {{0.9F, -1.3F, 0.9F, 1.5F}, {1, 0, 1, 0}},
    {{-0.2F, -1, 0.4F, 1}, {1, 0.5F, 0, 0.5F}},   {{2.4F, 3.6F, 1.2F, 4}, {0, 0.5F, 1, 1}},
    {{-0.9F, 0.7F, 0.6F, 1}, {0.5F, 1, 0.5F, 0}}, {{0.3F, -0.95F, 0.05F, 1}, {1, 1, 1, 1}},
    {{0.4F, -0.2F, 0.3F, 2}, {0.5F, 0, 0, 0.5F}}, {{0.97F, -0.4F, 0.1F, 1}, {0, 0.25F, 0.5F, 0.25F}}};
constexpr VkVertexInputBindingDescription kVertexBinding{0, sizeof(Vertex), VK_VERTEX_INPUT_RATE_VERTEX};
constexpr VkVertexInputAttributeDescription kAttributes[] = {{0, 0, VK_FORMAT_R32G32B32A32_SFLOAT, 0},
                                                             {1, 0, VK_FORMAT_R32G32B32A32_SFLOAT, 16}};

/// With samples or a second subpass, the first subpass draws into `kInterim`.
enum Attachment : uint32_t { kFinal, kDepth, kInterim, kAttachmentCount };

class Renderer {
 public:
  Renderer(const runner::Device& device, const SceneSettings& settings, const SceneModules& modules)
      : device_(device), settings_(settings), modules_(modules), objects_(device) {
    const uint32_t layers = settings.has_layers || settings.has_views ? 2 : 1;
    shapes_.fill({.size = kSceneSize, .layers = layers});
    shapes_[kDepth].format = VK_FORMAT_D32_SFLOAT;
    shapes_[kDepth].usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    shapes_[kInterim].usage |= VK_IMAGE_USAGE_INPUT_ATTACHMENT_BIT;
    if (settings.has_samples) shapes_[kDepth].samples = shapes_[kInterim].samples = VK_SAMPLE_COUNT_4_BIT;
    for (size_t i = 0; i < shapes_.size(); ++i) images_[i] = objects_.make_image(shapes_[i]);
  }

  runner::Picture run() {
    const runner::Buffer output = objects_.make_buffer(kOutputBytes, VK_BUFFER_USAGE_TRANSFORM_FEEDBACK_BUFFER_BIT_EXT);
    const runner::Buffer vertices = objects_.make_buffer(sizeof kVertices, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
    std::ranges::copy(std::as_bytes(std::span(kVertices)), vertices.bytes.begin());
    bind_resources(output, vertices);
    VkRenderPass pass = make_pass();
    VkPipeline first = make_pipeline(pass, 0);
    VkPipeline second = has_second_subpass() ? make_pipeline(pass, 1) : VK_NULL_HANDLE;

    std::array<VkClearValue, kAttachmentCount> clear{};
    clear[kDepth].depthStencil.depth = 1;
    const VkRenderPassBeginInfo begin{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                      .renderPass = pass,
                                      .framebuffer = make_framebuffer(pass),
                                      .renderArea = {.extent = kSceneSize},
                                      .clearValueCount = kAttachmentCount,
                                      .pClearValues = clear.data()};
    objects_.submit([&](VkCommandBuffer commands) {
      vkCmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
      const VkDeviceSize start = 0;
      vkCmdBindVertexBuffers(commands, 0, 1, &vertices.handle, &start);
      draw(commands, first, output);
      if (has_second_subpass()) {
        vkCmdNextSubpass(commands, VK_SUBPASS_CONTENTS_INLINE);
        draw(commands, second, output);
      }
      vkCmdEndRenderPass(commands);
    });
    return {objects_.read_pixels(images_[kFinal], shapes_[kFinal]), {output.bytes.begin(), output.bytes.end()}};
  }

 private:
  bool has_second_subpass() const { return modules_.contains(kSecondFragment.macro); }

  /// Each level has its own pattern, so that a wrong level of detail shows.
  Texture make_texture() {
    constexpr uint32_t kSide = 32;
    constexpr uint32_t kLevels = 5;
    const runner::Image image = objects_.make_image(
        {.size = {kSide, kSide},
         .usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_STORAGE_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT,
         .levels = kLevels});
    const runner::Buffer texels = objects_.make_buffer(size_t{4} * (kSide * kSide + kLevels));
    for (size_t i = 0; i < texels.bytes.size(); ++i) texels.bytes[i] = static_cast<std::byte>(i * i * 7 / 13);
    const VkImageMemoryBarrier to_general{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                          .dstAccessMask = VK_ACCESS_TRANSFER_WRITE_BIT,
                                          .newLayout = VK_IMAGE_LAYOUT_GENERAL,
                                          .image = image.handle,
                                          .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, kLevels, 0, 1}};
    objects_.submit([&](VkCommandBuffer commands) {
      vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT, VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr,
                           0, nullptr, 1, &to_general);
      for (uint32_t level = 0; level < kLevels; ++level) {
        const VkBufferImageCopy copy{.bufferOffset = VkDeviceSize{4} * level,
                                     .imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, level, 0, 1},
                                     .imageExtent = {kSide >> level, kSide >> level, 1}};
        vkCmdCopyBufferToImage(commands, texels.handle, image.handle, VK_IMAGE_LAYOUT_GENERAL, 1, &copy);
      }
    });
    return {image, kLevels};
  }

  void bind_resources(const runner::Buffer& output, const runner::Buffer& vertices) {
    const VkSamplerCreateInfo filtering{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                        .magFilter = VK_FILTER_LINEAR,
                                        .minFilter = VK_FILTER_LINEAR,
                                        .mipmapMode = VK_SAMPLER_MIPMAP_MODE_LINEAR,
                                        .maxLod = VK_LOD_CLAMP_NONE};
    const Texture texture = make_texture();
    if (settings_.has_heaps) {
      heaps_.emplace(device_, objects_, HeapContents{texture, filtering, output, vertices});
      return;
    }
    const VkDescriptorImageInfo image{objects_.make("a sampler", vkCreateSampler, vkDestroySampler, filtering),
                                      texture.image.view, VK_IMAGE_LAYOUT_GENERAL};
    std::vector<runner::Descriptor> descriptors = {
        {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, {output.handle, 0, kOutputBytes}},
        {VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, {}, image},
        {VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, {}, image},
        {VK_DESCRIPTOR_TYPE_SAMPLER, {}, image},
        {VK_DESCRIPTOR_TYPE_INPUT_ATTACHMENT, {}, {VK_NULL_HANDLE, images_[kInterim].view, VK_IMAGE_LAYOUT_GENERAL}},
        {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, {vertices.handle, 0, sizeof kVertices}}};
    if (settings_.has_world) descriptors.push_back(world_.emplace(device_, objects_).descriptor());
    objects_.make_bindings(descriptors);
  }

  VkRenderPass make_pass() {
    std::array<VkAttachmentDescription, kAttachmentCount> attachments{};
    std::array<VkAttachmentReference, kAttachmentCount> uses{};
    for (uint32_t i = 0; i < kAttachmentCount; ++i) {
      attachments[i] = {.format = shapes_[i].format,
                        .samples = shapes_[i].samples,
                        .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                        .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                        .finalLayout = i == kFinal ? VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL : VK_IMAGE_LAYOUT_GENERAL};
      uses[i] = {i, VK_IMAGE_LAYOUT_GENERAL};
    }
    const VkSubpassDescription subpasses[] = {
        {.colorAttachmentCount = 1,
         .pColorAttachments = &uses[settings_.has_samples || has_second_subpass() ? kInterim : kFinal],
         .pResolveAttachments = settings_.has_samples && !has_second_subpass() ? &uses[kFinal] : nullptr,
         .pDepthStencilAttachment = &uses[kDepth]},
        {.inputAttachmentCount = 1,
         .pInputAttachments = &uses[kInterim],
         .colorAttachmentCount = 1,
         .pColorAttachments = &uses[kFinal]}};
    const VkSubpassDependency dependency{.dstSubpass = 1,
                                         .srcStageMask = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                                         .dstStageMask = VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
                                         .srcAccessMask = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
                                         .dstAccessMask = VK_ACCESS_INPUT_ATTACHMENT_READ_BIT};
    const uint32_t count = has_second_subpass() ? 2 : 1;
    const uint32_t masks[] = {0b11, 0b11};
    const VkRenderPassMultiviewCreateInfo views{
        .sType = VK_STRUCTURE_TYPE_RENDER_PASS_MULTIVIEW_CREATE_INFO, .subpassCount = count, .pViewMasks = masks};
    return objects_.make("a render pass", vkCreateRenderPass, vkDestroyRenderPass,
                         {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                          .pNext = settings_.has_views ? &views : nullptr,
                          .attachmentCount = kAttachmentCount,
                          .pAttachments = attachments.data(),
                          .subpassCount = count,
                          .pSubpasses = subpasses,
                          .dependencyCount = count - 1,
                          .pDependencies = &dependency});
  }

  VkFramebuffer make_framebuffer(VkRenderPass pass) {
    const VkImageView views[] = {images_[kFinal].view, images_[kDepth].view, images_[kInterim].view};
    return objects_.make("a framebuffer", vkCreateFramebuffer, vkDestroyFramebuffer,
                         {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                          .renderPass = pass,
                          .attachmentCount = kAttachmentCount,
                          .pAttachments = views,
                          .width = kSceneSide,
                          .height = kSceneSide,
                          .layers = settings_.has_layers ? 2U : 1U});
  }

  VkPipeline make_pipeline(VkRenderPass pass, uint32_t subpass) {
    runner::GraphicsState state{.size = kSceneSize,
                                .pass = pass,
                                .subpass = subpass,
                                .samples = shapes_[subpass == 0 ? kInterim : kFinal].samples,
                                .tests_depth = subpass == 0};
    for (const auto& [part, stage] : kDrawingStages) {
      const bool is_replaced = subpass == 1 && stage == VK_SHADER_STAGE_FRAGMENT_BIT;
      const auto module = modules_.find(is_replaced ? kSecondFragment.macro : part.macro);
      if (module != modules_.end()) state.stages.push_back(objects_.make_stage(stage, module->second));
    }
    if (heaps_) state.next = &kHeapPipeline;
    state.vertices.vertexBindingDescriptionCount = 1;
    state.vertices.pVertexBindingDescriptions = &kVertexBinding;
    state.vertices.vertexAttributeDescriptionCount = std::size(kAttributes);
    state.vertices.pVertexAttributeDescriptions = kAttributes;
    if (settings_.blends_two) {
      state.blend.blendEnable = VK_TRUE;
      state.blend.srcColorBlendFactor = state.blend.srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE;
      state.blend.dstColorBlendFactor = VK_BLEND_FACTOR_SRC1_COLOR;
    }
    return objects_.make_pipeline(state);
  }

  void draw(VkCommandBuffer commands, VkPipeline pipeline, const runner::Buffer& output) const {
    heaps_ ? heaps_->use(commands, pipeline) : objects_.use(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    if (modules_.contains("MESH"))
      return DEVICE_COMMAND(device_, vkCmdDrawMeshTasksEXT)(commands, std::size(kVertices) / 3, 1, 1);
    if (!settings_.has_feedback) return vkCmdDraw(commands, std::size(kVertices), 1, 0, 0);
    const VkBuffer buffers[] = {output.handle, output.handle};
    const VkDeviceSize offsets[] = {0, kOutputBytes / 2};
    const VkDeviceSize sizes[] = {kOutputBytes / 2, kOutputBytes / 2};
    DEVICE_COMMAND(device_, vkCmdBindTransformFeedbackBuffersEXT)(commands, 0, 2, buffers, offsets, sizes);
    DEVICE_COMMAND(device_, vkCmdBeginTransformFeedbackEXT)(commands, 0, 0, nullptr, nullptr);
    vkCmdDraw(commands, std::size(kVertices), 1, 0, 0);
    DEVICE_COMMAND(device_, vkCmdEndTransformFeedbackEXT)(commands, 0, 0, nullptr, nullptr);
  }

  const runner::Device& device_;
  const SceneSettings& settings_;
  const SceneModules& modules_;
  runner::Objects objects_;
  std::optional<World> world_;
  std::optional<Heaps> heaps_;
  std::array<runner::ImageShape, kAttachmentCount> shapes_;
  std::array<runner::Image, kAttachmentCount> images_;
};

}  // namespace

std::vector<ScenePart> drawing_parts() {
  std::vector<ScenePart> parts = {kSecondFragment};
  for (const DrawingStage& each : kDrawingStages) parts.push_back(each.part);
  return parts;
}

runner::Picture render(const runner::Device& device, const SceneSettings& settings, const SceneModules& modules) {
  return Renderer(device, settings, modules).run();
}

}  // namespace glslx::test
