// args: -V --target-env vulkan1.3
// upstream: accepts `^FeedbackMisaligned: this xfb_offset` at `\} *\w*;|xfb_offset` with `xfb_offset[^;{]*\{`: the offset of a block must suit its first member; it rounds the offset up
#version 460
layout(location = 0, xfb_offset = 3) out Captured { vec4 colour; } captured;
void main() {}
