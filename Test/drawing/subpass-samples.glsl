// args: -V
// draw: samples
// changed by: -Dmax=min
#version 460
layout(location = 0) out vec4 pixel;

#ifdef FRAGMENT
layout(location = 1) sample in vec4 tint;
void main() { pixel = tint; }
#endif

#ifdef SECOND_FRAGMENT
layout(binding = 4, input_attachment_index = 0) uniform subpassInputMS before;
void main() {
  pixel = subpassLoad(before, 0);
  for (int i = 1; i < 4; ++i) pixel = max(pixel, subpassLoad(before, i));
}
#endif
