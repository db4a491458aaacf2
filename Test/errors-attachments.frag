// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT vec4 plain;  // reports: AttachmentStorage
layout(binding = 0, input_attachment_index = 0) uniform subpassInput behind;  // reports: MixedAttachments
void main() {}
