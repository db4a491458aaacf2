// C = A * B with cooperative matrices. A (M x K) and B (K x N) hold 16-bit floats, C (M x N) holds 32-bit floats, and
// all three are row-major. Each workgroup is one subgroup, and computes one tile of C.
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

// Devices differ in subgroup size and in the tiles that they multiply, so the host sets these.
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint TILE_M = 16;
layout(constant_id = 2) const uint TILE_N = 16;
layout(constant_id = 3) const uint TILE_K = 16;

// Each size is a multiple of its tile's.
layout(constant_id = 4) const uint M = 16;
layout(constant_id = 5) const uint N = 16;
layout(constant_id = 6) const uint K = 16;

layout(binding = 0) readonly buffer Inputs { float16_t inputs[]; };  // A, then B
layout(binding = 1) writeonly buffer Product { float product[]; };

#define TileA coopmat<float16_t, gl_ScopeSubgroup, TILE_M, TILE_K, gl_MatrixUseA>
#define TileB coopmat<float16_t, gl_ScopeSubgroup, TILE_K, TILE_N, gl_MatrixUseB>
#define TileC coopmat<float, gl_ScopeSubgroup, TILE_M, TILE_N, gl_MatrixUseAccumulator>

void main() {
  const uint start_of_b = M * K;
  uint row = gl_WorkGroupID.y * TILE_M;
  uint column = gl_WorkGroupID.x * TILE_N;

  TileC sum = TileC(0.0);
  for (uint k = 0; k < K; k += TILE_K) {
    TileA a;
    TileB b;
    coopMatLoad(a, inputs, row * K + k, K, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(b, inputs, start_of_b + k * N + column, N, gl_CooperativeMatrixLayoutRowMajor);
    sum = coopMatMulAdd(a, b, sum);
  }
  coopMatStore(sum, product, row * N + column, N, gl_CooperativeMatrixLayoutRowMajor);
}
