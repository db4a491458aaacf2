// args: -V --target-env vulkan1.1
// changed by: -Ddiscard=
// changed by: -DterminateInvocation=
#version 460
#extension GL_EXT_terminate_invocation : require
#ifdef FRAGMENT
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 tint;
layout(binding = 0) buffer Output { uint counts[]; };
layout(location = 0) out vec4 pixel;

float kept(float value) {
  if (fract(value) < 0.1) discard;
  return value;
}

void main() {
  pixel = tint;
  // The second call is in the loop's continue construct.
  for (float x = kept(3 * uv.x); x < 2; x = kept(x + 1.3)) pixel.r = 1 - pixel.r;
  atomicAdd(counts[0], 1);
  switch (int(uv.y * 4)) {
    case 1: terminateInvocation;
    case 2: pixel = pixel.gbra;
  }
  atomicAdd(counts[1], 1);
}
#endif
