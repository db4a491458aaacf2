// args: -V --target-env vulkan1.3
// expect: silent
// has: NonCoherentTileAttachmentReadQCOM
// has: OpVariable %\d+ TileAttachmentQCOM
#version 460
#extension GL_QCOM_tile_shading : require
layout(non_coherent_attachment_readQCOM) in;
layout(set = 0, binding = 0, tile_attachmentQCOM, rgba8) uniform readonly image2D earlier;
layout(set = 0, binding = 1, tile_attachmentQCOM) uniform sampler2D depths[2];
layout(location = 0) out vec4 pixel;
void main() {
  ivec2 corner = ivec2(gl_TileOffsetQCOM + gl_TileDimensionQCOM.xy - gl_TileApronSizeQCOM);
  pixel = imageLoad(earlier, corner) * texture(depths[1], vec2(0.5));
}
