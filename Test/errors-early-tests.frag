// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_EXT_post_depth_coverage : require
layout(post_depth_coverage) in;  // reports: NeedsEarlyTests
void main() {}
