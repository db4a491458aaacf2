// args: -V -fpermissive
// expect: warning 12
// has: OpImageSampleDrefExplicitLod .* Grad
// has: OpBeginInvocationInterlockEXT
#version 460
#extension GL_ARB_fragment_shader_interlock : require
layout(location = 0) in vec4 at;
layout(location = 0) out float lit;
layout(binding = 0) uniform samplerCubeArrayShadow shadows;
void main() {
  vec3 slope = dFdx(at.xyz);
  lit = textureGrad(shadows, at, 0.5, slope, slope);  // reports: UnspecifiedOverload
  beginInvocationInterlockARB();  // reports: InterlockNotEnded
}
