// The product of matrix_gemm.comp without matrices, on the grid of 4 by 8 lanes that emulation uses for subgroups of 32.
// With SHUFFLES each word is loaded once and passed between lanes. Otherwise each lane loads all that it needs.
#version 460
#extension GL_EXT_control_flow_attributes : require
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_shuffle : require

#ifdef INTEGERS
#define Sum int
const uint PER_WORD = 4;
int add(int sum, uint x, uint y) { return sum + dotPacked4x8EXT(int(x), int(y)); }
#else
#define Sum float
const uint PER_WORD = 2;
float add(float sum, uint x, uint y) {
  const vec2 u = vec2(unpackFloat2x16(x)), v = vec2(unpackFloat2x16(y));
  return sum + u.x * v.x + u.y * v.y;
}
#endif

layout(local_size_x = 32) in;
layout(constant_id = 0) const uint TILE = 16;
layout(push_constant) uniform Sizes { uint N, K; };
layout(binding = 0) readonly buffer A { uint a[]; };
layout(binding = 1) readonly buffer B { uint b[]; };
layout(binding = 2) writeonly buffer C { Sum c[]; };

const uint ROWS = TILE / 4, COLUMNS = TILE / 8, WORDS = 8;

void main() {
  const uint down = gl_SubgroupInvocationID / 8, across = gl_SubgroupInvocationID % 8;
  const uint top = gl_WorkGroupID.y * TILE + down, left = gl_WorkGroupID.x * TILE + across, stride = K / PER_WORD;
  Sum sums[ROWS][COLUMNS];
  [[unroll]] for (uint i = 0; i < ROWS; ++i) [[unroll]] for (uint j = 0; j < COLUMNS; ++j) sums[i][j] = 0;

  for (uint k = 0; k < stride; k += WORDS) {
#ifdef SHUFFLES
    uint own_a[ROWS], own_b[2][COLUMNS];
    [[unroll]] for (uint i = 0; i < ROWS; ++i) own_a[i] = a[(top + 4 * i) * stride + k + across];
    [[unroll]] for (uint j = 0; j < COLUMNS; ++j) {
      [[unroll]] for (uint w = 0; w < 2; ++w) own_b[w][j] = b[(left + 8 * j) * stride + k + 4 * w + down];
    }
#define WORD_OF_A(i, w) subgroupShuffle(own_a[i], 8 * down + w)
#define WORD_OF_B(w, j) subgroupShuffle(own_b[w / 4][j], 8 * (w % 4) + across)
#else
#define WORD_OF_A(i, w) a[(top + 4 * i) * stride + k + w]
#define WORD_OF_B(w, j) b[(left + 8 * j) * stride + k + w]
#endif
    [[unroll]] for (uint w = 0; w < WORDS; ++w) {
      uint row_of_b[COLUMNS];
      [[unroll]] for (uint j = 0; j < COLUMNS; ++j) row_of_b[j] = WORD_OF_B(w, j);
      [[unroll]] for (uint i = 0; i < ROWS; ++i) {
        const uint word = WORD_OF_A(i, w);
        [[unroll]] for (uint j = 0; j < COLUMNS; ++j) sums[i][j] = add(sums[i][j], word, row_of_b[j]);
      }
    }
  }
  [[unroll]] for (uint i = 0; i < ROWS; ++i) {
    [[unroll]] for (uint j = 0; j < COLUMNS; ++j) c[(top + 4 * i) * N + left + 8 * j] = sums[i][j];
  }
}
