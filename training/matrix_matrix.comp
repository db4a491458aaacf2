#version 450

#extension GL_EXT_buffer_reference : enable
#if FORMAT != 2
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_ballot : enable
#endif

#include "weights.glsl"

layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint BM = 64;
layout(constant_id = 2) const uint BN = 64;
layout(constant_id = 3) const uint BK = 32;
layout(constant_id = 4) const uint TILE = 16;
layout(constant_id = 5) const int PAD = 8;

#define STRIDE (BK + PAD)
const uint kTilesDown = CEIL_DIV(BM, TILE);
const uint kTilesAcross = BN > TILE ? BN / TILE : 1;

layout(buffer_reference, std430, buffer_reference_align = 4) buffer Counter { uint value; };
layout(binding = 3) uniform Addresses { uint64_t counter; };

struct Cached { f16vec2 values[2]; float scale; };

shared float16_t left[BM * STRIDE];
shared float16_t right[BN * STRIDE];

void stage(const uint weight_offset, const uint input_offset, const uint k)
{
    [[unroll]] for (uint at = 4 * gl_LocalInvocationID.x; at < BM * BK; at += 4 * gl_WorkGroupSize.x) {
        const uint row = at / BK, column = at % BK;
        const uint index = (gl_WorkGroupID.x * BM + row) * p.depth + k + column;
        const f16vec4 w = index < p.rows * p.depth ? f16vec4(decode(weight_offset + index / BLOCK_SIZE, index % BLOCK_SIZE)) : f16vec4(0.0);
        #pragma unroll
        for (uint i = 0; i < 4; i++) {
            left[row * STRIDE + column + i] = w[i];
            right[row * STRIDE + column + i] = float16_t(inputs[input_offset + index + i]);
        }
    }
    barrier();
}

void main()
{
#ifdef HAS_TABLES
    load_tables(gl_WorkGroupSize);
#endif
    uint weight_offset, input_offset, output_offset;
    find_offsets(weight_offset, input_offset, output_offset);

#if FORMAT != 2
    coopmat<float16_t, gl_ScopeSubgroup, TILE, TILE, gl_MatrixUseA> a;
    coopmat<float16_t, gl_ScopeSubgroup, TILE, TILE, gl_MatrixUseB> b;
    coopmat<REAL, gl_ScopeSubgroup, TILE, TILE, gl_MatrixUseAccumulator> sums[kTilesDown * kTilesAcross];
    [[unroll]] for (uint i = 0; i < kTilesDown * kTilesAcross; i++) {
        sums[i] = coopmat<REAL, gl_ScopeSubgroup, TILE, TILE, gl_MatrixUseAccumulator>(0.0f);
    }
#else
    Cached cached[kTilesDown];
    Cached other;
    vec2 sums[kTilesDown];
#endif

    [[dont_unroll]] for (uint k = 0; k < p.depth; k += BK) {
        stage(weight_offset, input_offset, k);
        [[unroll]] for (uint down = 0; down < kTilesDown; down++) {
#if FORMAT != 2
            coopMatLoad(a, left, down * TILE * STRIDE, STRIDE, gl_CooperativeMatrixLayoutRowMajor);
            [[unroll]] for (uint across = 0; across < kTilesAcross; across++) {
                coopMatLoad(b, right, across * TILE * STRIDE, STRIDE, gl_CooperativeMatrixLayoutColumnMajor);
                sums[across * kTilesDown + down] = coopMatMulAdd(a, b, sums[across * kTilesDown + down]);
            }
#else
            other.scale = p.scale;
            [[unroll]] for (uint i = 0; i < 2; i++) {
                cached[down].values[i] = f16vec2(left[down * STRIDE + 2 * i], left[down * STRIDE + 2 * i + 1]);
                other.values[i].x = right[down + i];
                other.values[i].y = right[down + i + STRIDE];
                sums[down].xy += other.scale * dot(vec2(cached[down].values[i]), vec2(other.values[i]));
            }
#endif
        }
        barrier();
    }

    [[unroll]] for (uint i = 0; i < kTilesDown; i++) {
#if FORMAT != 2
        coopmat<float, gl_ScopeSubgroup, TILE, TILE, gl_MatrixUseAccumulator> wide = coopmat<float, gl_ScopeSubgroup, TILE, TILE, gl_MatrixUseAccumulator>(sums[i]);
        for (int e = 0; e < wide.length(); ++e) wide[e] = activate(wide[e]) * subgroupBallotBitCount(subgroupBallot(e > 0));
        coopMatStore(wide * p.scale, outputs, output_offset + i * TILE, p.output_stride, gl_CooperativeMatrixLayoutColumnMajor);
        controlBarrier(gl_ScopeSubgroup, gl_ScopeSubgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
#else
        outputs[output_offset + gl_GlobalInvocationID.x * kTilesDown + i] = mix(sums[i].x, sums[i].y, i % 2 == 0);
#endif
    }
    if (gl_LocalInvocationIndex == 0) atomicAdd(Counter(counter).value, 1u);
}
