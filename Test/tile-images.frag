// args: -V --target-env vulkan1.3
// expect: silent
// has: TileImageEXT
// has: NonCoherentColorAttachmentReadEXT
#version 460
#extension GL_EXT_shader_tile_image : require
precision highp float;
precision highp int;
layout(non_coherent_color_attachment_readEXT) in;
layout(location = 1) tileImageEXT attachmentEXT behind;
layout(location = 1) out vec4 colour;
void main() { colour = colorAttachmentReadEXT(behind); }
