// args: -V
// expect: valid
// has: OpImageSampleExplicitLod .* Lod 
// has: OpVectorShuffle \S+ \S+ \S+ 0 1 3\n.* OpImageSampleProjExplicitLod
// has: Grad\|ConstOffset
// has: OpCompositeExtract \S+ \S+ 2\n.*\n.* OpImageSampleProjDrefExplicitLod
// has: OpImageGather .* Offset 
// has: OpImageDrefGather
// has: ImageGatherExtended
// lacks: ImplicitLod
// why: A compute shader samples the base level, and a projection divides by the last component.
#version 460
layout(binding = 0) uniform sampler2D plain;
layout(binding = 1) uniform sampler2DShadow depth;
layout(binding = 2) uniform samplerCubeArrayShadow cubes;
layout(binding = 3) buffer Data { vec4 p; vec4 v; float f; ivec2 shift; };
void main() {
  v = texture(plain, p.xy) + textureProj(plain, p) + textureGradOffset(plain, p.xy, p.zz, p.ww, ivec2(-8, 7));
  f = textureProjLod(depth, p, 1.0) + texture(cubes, p, f);
  v += textureGatherOffset(plain, p.xy, shift, 2) + textureGather(depth, p.xy, f);
}
