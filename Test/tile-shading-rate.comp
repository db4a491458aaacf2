// args: -V --target-env vulkan1.3
// expect: silent
// has: TileShadingRateQCOM 2 1 3
// lacks: LocalSize
// why: A rate replaces the size of the workgroup, and no function can take a pointer to a tile attachment.
// upstream: refuses `only supported on image with format` at `imageAtomicAdd\(image`: a parameter takes its format from each caller
#version 460
#extension GL_QCOM_tile_shading : require
layout(local_size_x = 16, shading_rate_xQCOM = 2) in;
layout(shading_rate_zQCOM = 3) in;
layout(set = 0, binding = 0, tile_attachmentQCOM, r32i) uniform iimage2D counts[2];
layout(set = 0, binding = 1, r32i) uniform iimage2D totals;
void count(iimage2D image) { imageAtomicAdd(image, ivec2(gl_GlobalInvocationID), 1); }
void count_last(iimage2D images[2]) { count(images[1]); }
void main() {
  count(counts[0]);
  count_last(counts);
  count(totals);
}
