// args: -V --target-env vulkan1.3
// changed by: -Ddemote=
// changed by: -Ddiscard=
// A demoted invocation still feeds its neighbours' derivatives. From SPIR-V 1.6, `discard` demotes too.
#version 460
#extension GL_EXT_demote_to_helper_invocation : require
#ifdef FRAGMENT
layout(location = 1) in vec4 tint;
layout(binding = 0) buffer Output { uint count; };
layout(location = 0) out vec4 pixel;
void main() {
  ivec2 place = ivec2(gl_FragCoord.xy);
  float before = float(gl_HelperInvocation);
  if (place.x % 6 == 0) demote;
  if (place.y % 6 == 1) discard;
  atomicAdd(count, 1);
  vec2 changes = vec2(dFdxFine(float(gl_HelperInvocation) - before), dFdyFine(float(helperInvocationEXT())));
  pixel = vec4(0.5 + changes / 2, tint.rg);
}
#endif
