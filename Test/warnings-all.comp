// args: -V --target-env vulkan1.3 -Wall
// expect: valid
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#define TILE__SIZE 16  // reports: MacroNameWithDoubleUnderscore
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
layout(binding = 1) writeonly buffer Totals { float total; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatLoad(m, data, 1, 16, gl_CooperativeMatrixLayoutRowMajor);  // reports: MisalignedMatrixAccess
  coopMatStore(m, data, 0, 18, gl_CooperativeMatrixLayoutRowMajor);  // reports: MisalignedMatrixAccess
  total += m[0];  // reports: UpdateOfWriteOnly
}
// upstream: memory `Binding 1( member 0)?: (plain|NonReadable)$` at `total \+=`: a compound assignment reads the buffer, so it must not be NonReadable
