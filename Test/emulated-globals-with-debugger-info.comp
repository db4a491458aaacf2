// args: -V --target-env vulkan1.3 -gV -O --matrix-dialect=emulate --subgroup-size=8
// expect: valid
// has: DebugFunctionDefinition
// why: The code that initializes a global matrix has loops, which must not move main's definition out of its first block.
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 8) in;
layout(binding = 1) buffer Out { float o[]; };
#define Tile coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>
Tile ones = Tile(1.0);
void main() { coopMatStore(ones, o, 0, 8, gl_CooperativeMatrixLayoutRowMajor); }
