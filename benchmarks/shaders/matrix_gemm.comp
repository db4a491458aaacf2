// C = A * B with cooperative matrices, one tile for each subgroup. A is stored by rows, and B by columns.
// INTEGERS picks 8-bit integers in place of halves, and WORDS declares the arrays as words.
// lane_gemm.comp is the same product written by hand.
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require

#ifdef INTEGERS
#define Factor int8_t
#define Sum int
const uint DEPTH = 32;
#else
#define Factor float16_t
#define Sum float
const uint DEPTH = 16;
#endif

#ifdef WORDS
#define Element uint
const uint PER_ELEMENT = DEPTH / 8;
#else
#define Element Factor
const uint PER_ELEMENT = 1;
#endif

layout(local_size_x = 32) in;
layout(constant_id = 0) const uint TILE = 16;
layout(push_constant) uniform Sizes { uint N, K; };
layout(binding = 0) readonly buffer A { Element a[]; };
layout(binding = 1) readonly buffer B { Element b[]; };
layout(binding = 2) writeonly buffer C { Sum c[]; };

#define Sums coopmat<Sum, gl_ScopeSubgroup, TILE, TILE, gl_MatrixUseAccumulator>

void main() {
  const uint top = gl_WorkGroupID.y * TILE, left = gl_WorkGroupID.x * TILE, stride = K / PER_ELEMENT;
  Sums sums = Sums(0);
  for (uint k = 0; k < stride; k += DEPTH / PER_ELEMENT) {
    coopmat<Factor, gl_ScopeSubgroup, TILE, DEPTH, gl_MatrixUseA> rows;
    coopmat<Factor, gl_ScopeSubgroup, DEPTH, TILE, gl_MatrixUseB> columns;
    coopMatLoad(rows, a, top * stride + k, stride, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(columns, b, left * stride + k, stride, gl_CooperativeMatrixLayoutColumnMajor);
    sums = coopMatMulAdd(rows, columns, sums);
  }
  coopMatStore(sums, c, top * N + left, N, gl_CooperativeMatrixLayoutRowMajor);
}
