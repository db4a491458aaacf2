// args: -V --target-env vulkan1.3
// expect: error
#version 460
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, xfb_offset = 0) out vec4 first;
layout(location = 1, xfb_offset = 12) out float second;  // reports: FeedbackOverlap
layout(location = 2, xfb_offset = 20) out double third;  // reports: FeedbackMisaligned
layout(location = 3, xfb_offset = 32, stream = 1) out float fourth;  // reports: FeedbackStreams
layout(location = 4, xfb_buffer = 1, xfb_offset = 8, xfb_stride = 16) out vec4 fifth;  // reports: FeedbackPastStride
layout(xfb_buffer = 2, xfb_stride = 400) out;  // reports: FeedbackTooWide
void main() {}
