// args: -V
// changed by: -DLATE
#version 460
#extension GL_ARB_fragment_shader_interlock : require
#ifdef FRAGMENT
#ifndef LATE
layout(early_fragment_tests) in;
#endif
layout(pixel_interlock_ordered) in;
layout(location = 1) in vec4 tint;
layout(binding = 0) coherent buffer Output { uint history[48][48]; };
layout(location = 0) out vec4 pixel;
void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  beginInvocationInterlockARB();
  history[place.y][place.x] = 8 * history[place.y][place.x] + gl_PrimitiveID + 1;
  endInvocationInterlockARB();
  pixel = tint;
}
#endif
