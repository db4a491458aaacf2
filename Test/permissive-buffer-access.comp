// args: -V --target-env vulkan1.3 -fpermissive
// expect: valid
// has: OpMemberDecorate %\d+ 0 Restrict
// lacks: NonReadable|NonWritable
// why: The driver must not be promised what the shader does not keep. Other qualifiers stay.
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(buffer_reference) readonly buffer Cell { int value; };
layout(buffer_reference) buffer Pair { int first; readonly int second; };
layout(push_constant) uniform Arguments { Cell cell; Pair pair; };
layout(binding = 0) restrict writeonly buffer Out { int count; } outs[2];
layout(binding = 1) writeonly buffer Tile { float written[]; };
layout(binding = 2) readonly buffer In { float read[]; };
void bump(inout int n) { ++n; }
void main() {
  cell.value = abs(outs[1].count);  // reports: ReadOfWriteOnly NotWritable
  atomicAdd(pair.second, 1);  // reports: NotWritable
  bump(outs[0].count);  // reports: ReadOfWriteOnly
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatLoad(m, written, 0, 16, gl_CooperativeMatrixLayoutRowMajor);  // reports: ReadOfWriteOnly
  coopMatStore(m, read, 0, 16, gl_CooperativeMatrixLayoutRowMajor);  // reports: NotWritable
}
// upstream: memory `^only (ours: .*Binding [01]( member 0)?: (Restrict|plain)|upstream: .*: NonReadable( Restrict)?)$` at `\bwriteonly buffer`: it keeps NonReadable on memory that the shader reads
// upstream: memory `^only (ours: .*(Binding 2( member 0)?|PhysicalStorageBuffer): (plain|scope 5 semantics 0)|upstream: .* NonWritable)$` at `\breadonly buffer`: it keeps NonWritable on memory that the shader writes
