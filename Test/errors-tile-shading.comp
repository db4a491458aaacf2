// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_QCOM_tile_shading : require
layout(shading_rate_xQCOM = 3) in;  // reports: NotPowerOfTwo
layout(shading_rate_yQCOM = 2) in;
layout(shading_rate_yQCOM = 4) in;  // reports: LayoutChanged
layout(non_coherent_attachment_readQCOM) in;  // reports: WrongStage
layout(set = 0, binding = 0, tile_attachmentQCOM) uniform sampler3D volume;  // reports: BadTileAttachment
layout(binding = 1, tile_attachmentQCOM) uniform sampler2D colours;  // reports: UnboundTileAttachment
layout(set = 0, binding = 2, tile_attachmentQCOM) uniform sampler2D layers[];
void main() {
  textureSize(colours, 0);  // reports: TileAttachmentQuery
  layers[gl_WorkGroupID.x];  // reports: UnsizedArrayIndex
}
