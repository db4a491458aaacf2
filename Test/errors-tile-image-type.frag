// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_EXT_shader_tile_image : require
layout(location = 0) tileImageEXT iattachmentEXT behind;  // reports: AttachmentType
layout(location = 0) out vec4 colour;
void main() {}
