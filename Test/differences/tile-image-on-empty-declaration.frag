// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: 'tileImageEXT' cannot qualify an empty declaration` at `\btileImageEXT +(?:\w+p +)?\w+ *;`: the qualifier is for attachments; it ignores it
#version 460
#extension GL_EXT_shader_tile_image : require
tileImageEXT int;
void main() {}
