// Draws triangles on an open device.

#include "runner/device.h"
#include "runner/objects.h"

namespace runner {
namespace {

/// It clears one colour image, and leaves it ready to be copied.
VkRenderPass make_pass(Objects& objects, VkFormat format) {
  const VkAttachmentDescription attachment{.format = format,
                                           .samples = VK_SAMPLE_COUNT_1_BIT,
                                           .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                           .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                           .finalLayout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL};
  const VkAttachmentReference colour{0, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
  const VkSubpassDescription subpass{.colorAttachmentCount = 1, .pColorAttachments = &colour};
  return objects.make("a render pass", vkCreateRenderPass, vkDestroyRenderPass,
                      {.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                       .attachmentCount = 1,
                       .pAttachments = &attachment,
                       .subpassCount = 1,
                       .pSubpasses = &subpass});
}

}  // namespace

Picture Device::draw(const Drawing& drawing) const {
  Objects objects(*this);
  const auto [width, height] = drawing.size;
  const Buffer output = objects.bind_buffers(drawing.input, drawing.output_size, drawing.bindings);
  const ImageShape shape{.size = drawing.size};
  const Image image = objects.make_image(shape);
  VkRenderPass pass = make_pass(objects, shape.format);
  VkPipeline pipeline = objects.make_pipeline(
      GraphicsState{.stages = {objects.make_stage(VK_SHADER_STAGE_VERTEX_BIT, drawing.vertex, drawing.constants),
                               objects.make_stage(VK_SHADER_STAGE_FRAGMENT_BIT, drawing.fragment, drawing.constants)},
                    .size = drawing.size,
                    .pass = pass});

  const VkClearValue black{};
  const VkRenderPassBeginInfo begin{
      .sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
      .renderPass = pass,
      .framebuffer = objects.make("a framebuffer", vkCreateFramebuffer, vkDestroyFramebuffer,
                                  {.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                   .renderPass = pass,
                                   .attachmentCount = 1,
                                   .pAttachments = &image.view,
                                   .width = width,
                                   .height = height,
                                   .layers = 1}),
      .renderArea = {.extent = drawing.size},
      .clearValueCount = 1,
      .pClearValues = &black};
  objects.submit([&](VkCommandBuffer commands) {
    vkCmdBeginRenderPass(commands, &begin, VK_SUBPASS_CONTENTS_INLINE);
    objects.use(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
    vkCmdDraw(commands, drawing.vertices, drawing.instances, 0, 0);
    vkCmdEndRenderPass(commands);
  });
  return {objects.read_pixels(image, shape), {output.bytes.begin(), output.bytes.end()}};
}

}  // namespace runner
