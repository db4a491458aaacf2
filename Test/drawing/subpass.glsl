// args: -V
// changed by: -Dgbra=rgba
#version 460
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 pixel;

#ifdef FRAGMENT
void main() { pixel = tint.gbra; }
#endif

#ifdef SECOND_FRAGMENT
layout(binding = 4, input_attachment_index = 0) uniform subpassInput before;
vec4 inverted(subpassInput source) { return 1 - subpassLoad(source); }
void main() { pixel = inverted(before) * tint + subpassLoad(before) / 4; }
#endif
