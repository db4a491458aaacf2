// args: -V --target-env vulkan1.1
// expect: silent
// has: OpExtension "SPV_AMD_gcn_shader"
// has: OpExtension "SPV_AMD_shader_ballot"
// has: OpExtension "SPV_AMD_shader_trinary_minmax"
// has: OpGroupFAddNonUniformAMD .* InclusiveScan
// why: Each of AMD's sets of instructions needs the extension of its name.
#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_AMD_gcn_shader : require
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_shader_trinary_minmax : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { vec3 v; uint64_t ticks; };
void main() {
  uint64_t start = timeAMD();
  v.xy = addInvocationsInclusiveScanNonUniformAMD(cubeFaceCoordAMD(v));
  v.z = mid3(v.x, v.y, swizzleInvocationsAMD(v.z, uvec4(1, 0, 3, 2)));
  ticks = timeAMD() - start;
}
