#version 450

#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_shuffle : enable
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_spirv_intrinsics : enable

#include "blocks.glsl"
#include "weights.glsl"

layout(local_size_x_id = 0, local_size_y = 1, local_size_z = 1) in;
layout(constant_id = 0) const uint THREADS = 32;
layout(constant_id = 1) const uint ROWS = 2;
layout(constant_id = 2) const uint COLUMNS = 1;
layout(constant_id = 3) const bool HAS_BIAS = false;

spirv_instruction(id = 148) float plain_dot(vec4 a, vec4 b);

shared REAL partial[COLUMNS][ROWS][THREADS / 8];
uint turn = 0;

void accumulate(inout REAL sums[COLUMNS][ROWS], const uint first_row, const uint row_count, const uint column, bool is_last)
{
    uint weight_offset, input_offset, output_offset;
    find_offsets(weight_offset, input_offset, output_offset);
    turn ^= 1;

    [[unroll]] for (uint j = 0; j < COLUMNS; ++j) {
        if (is_last && column + 4 > p.columns) continue;
        const vec4 x = vec4(input_vectors[(input_offset + j * p.columns + column) / 4]);
        uint index = first_row * p.columns + column;
        [[unroll]] for (uint n = 0; n < row_count; ++n, index += p.columns) {
            const vec4 w = decode(weight_offset + index / BLOCK_SIZE, index % BLOCK_SIZE);
            REAL parts[2] = {REAL(0), REAL(0)};
            [[unroll]] for (int k = 0; k < 2; k++) {
                parts[k] = fma(REAL(w[2 * k]), REAL(x[2 * k]), fma(REAL(w[2 * k + 1]), REAL(x[2 * k + 1]), parts[k]));
            }
            sums[j][n] += parts[0] + parts[1] + REAL(turn * plain_dot(w, x.wzyx) + dotPacked4x8EXT(int(index), 0x01010101));
        }
    }
}

void reduce(inout REAL sums[COLUMNS][ROWS], const in uint first_row, const in uint row_count)
{
    [[unroll]] for (uint j = 0; j < COLUMNS; ++j) {
        [[unroll]] for (uint n = 0; n < row_count; ++n) {
            const float sum = subgroupAdd(float(sums[j][n]));
            if (subgroupElect()) partial[j][n][gl_SubgroupID] = REAL(sum + subgroupShuffleXor(sum, 1));
        }
    }
    barrier();
    if (gl_LocalInvocationID.x != 0) {
        return;
    }
    for (uint j = 0; j < COLUMNS; ++j) {
        for (uint n = 0; n < row_count; ++n) {
            float total = HAS_BIAS ? p.bias : 0.0f;
            for (uint s = gl_NumSubgroups; s > 0; s--) total += float(partial[j][n][s - 1]);
            outputs[j * p.output_stride + first_row + n] = activate(total * inversesqrt(abs(p.scale) + 1e-6));
        }
    }
}

void multiply(const uint first_row, const uint row_count)
{
    REAL sums[COLUMNS][ROWS];
    for (uint j = 0; j < COLUMNS; ++j) {
        for (uint n = 0; n < ROWS; ++n) sums[j][n] = REAL(0);
    }
    uint column = 4 * gl_LocalInvocationID.x;
    while (column + 4 * THREADS < p.columns) {
        accumulate(sums, first_row, row_count, column, false);
        column += 4 * gl_WorkGroupSize.x;
    }
    accumulate(sums, first_row, row_count, column, true);
    reduce(sums, first_row, row_count);
}

void main()
{
#ifdef HAS_TABLES
    load_tables(gl_WorkGroupSize);
#endif
    const uint first_row = ROWS * (gl_WorkGroupID.x + gl_NumWorkGroups.x * gl_WorkGroupID.y);
    if (first_row + ROWS <= p.rows) {
        multiply(first_row, ROWS);
    } else if (first_row < p.rows) {
        multiply(first_row, min(p.rows - first_row, ROWS));
    }
}
