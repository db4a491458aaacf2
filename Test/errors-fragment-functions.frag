// args: -V
// expect: error
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(location = 0) in vec4 tint;
layout(location = 1) flat in int index;
layout(location = 0) out vec4 colour;
layout(binding = 0) uniform samplerCubeArrayShadow shadows;
layout(binding = 1) uniform sampler2D plain;
layout(binding = 2, input_attachment_index = 0) uniform subpassInputMS samples;
void main() {
  vec4 copy = tint;
  interpolateAtCentroid(copy);  // reports: BadInterpolant
  interpolateAtCentroid(tint * 2.0);  // reports: BadInterpolant
  interpolateAtSample(colour, 0);  // reports: BadInterpolant
  interpolateAtSample(index, 0);  // reports: TypeMismatch
  dFdx(1.0lf);  // reports: UnspecifiedOverload
  subpassLoad(samples);  // reports: NoMatchingOverload
  subpassLoad(plain);  // reports: BadImageArgument
  texture(samples, tint.xy);  // reports: BadImageArgument
  textureLod(shadows, tint, 0.5, 1.0);  // reports: NeedsExtension
  textureGrad(shadows, tint, 0.5, tint.xyz, tint.xyz);  // reports: UnspecifiedOverload
  sparseTextureARB(plain, tint.xy, copy);  // reports: NeedsExtension
  barrier();  // reports: WrongStage
  EmitVertex();  // reports: WrongStage
}
