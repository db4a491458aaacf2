#pragma once

#include <string_view>

namespace glslx::test {

/// Calls of the functions that have no signature to make them from, or whose arguments need more than a type. They
/// take the place of all the calls that would be made for that name.
struct WrittenCalls {
  std::string_view declarations;
  std::string_view statements;  ///< One on each line, with one call.
};

inline constexpr WrittenCalls kWrittenCalls[] = {
    {R"(
      int i; uvec3 u; float f; float16_t h; double d; uint64_t l;)",
     R"(
      debugPrintfEXT("text");
      debugPrintfEXT("%d %v3u %f %f %lu", i, u, f, d, l);
      debugPrintfEXT("%f", h);)"},

    {R"(
      int i; uvec3 u; float16_t h; double d; mat2 m;)",
     R"(
      abortEXT();
      abortEXT("text");
      abortEXT("%d %v3u %f %f", i, u, h, d, m);)"},

    {R"(
      float f; f16vec3 h; floate4m3_t e4; fe5m2vec3 e5;)",
     R"(
      saturatedConvertEXT(e4, f);
      saturatedConvertEXT(e5, h);)"},

    {R"(
      #extension GL_EXT_bfloat16 : require
      #extension GL_ARM_tensors_bfloat16 : require
      #extension GL_ARM_tensors_float_e4m3 : require
      layout(binding = 0) uniform tensorARM<float, 2> floats;
      layout(binding = 1) uniform tensorARM<int8_t, 2> bytes;
      layout(binding = 2) uniform tensorARM<bool, 2> flags;
      layout(binding = 3) uniform tensorARM<bfloat16_t, 2> brains;
      layout(binding = 4) uniform tensorARM<floate4m3_t, 2> smalls;
      uint at[2], size; float f; int8_t run[4]; bool flag; bfloat16_t brain; floate4m3_t small[2];)",
     R"(
      size = tensorSizeARM(floats, 1);
      tensorReadARM(floats, at, f);
      tensorReadARM(floats, at, f, gl_TensorOperandsOutOfBoundsValueARM | gl_TensorOperandsNonTemporalARM, 2.5);
      tensorReadARM(bytes, at, run, gl_TensorOperandsNonTemporalARM);
      tensorReadARM(flags, at, flag);
      tensorReadARM(brains, at, brain);
      tensorReadARM(smalls, at, small);
      tensorWriteARM(floats, at, f);
      tensorWriteARM(bytes, at, run, gl_TensorOperandsNonTemporalARM);
      tensorWriteARM(flags, at, flag);
      tensorWriteARM(brains, at, brain);
      tensorWriteARM(smalls, at, small);)"},

    {R"(
      #extension GL_KHR_cooperative_matrix : require
      #define MATRIX(type, rows, columns, use) coopmat<type, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
      layout(binding = 0) buffer Halves { float16_t at[]; } halves;
      layout(binding = 1) buffer Quads { uvec4 at[]; } quads;
      shared float tile[256];
      MATRIX(float16_t, 16, 16, A) a;
      MATRIX(float16_t, 16, 8, B) b;
      MATRIX(float, 16, 8, Accumulator) c, d;
      MATRIX(int8_t, 16, 32, A) signed_a;
      MATRIX(uint8_t, 16, 32, A) unsigned_a;
      MATRIX(int8_t, 32, 8, B) signed_b;
      MATRIX(uint8_t, 32, 8, B) unsigned_b;
      MATRIX(int, 16, 8, Accumulator) signed_c;
      MATRIX(uint, 16, 8, Accumulator) unsigned_c;
      MATRIX(float, 8, 16, B) turned;
      MATRIX(float, 8, 4, Accumulator) pooled;
      MATRIX(floate4m3_t, 16, 16, A) narrow;
      uint offset, stride; uvec2 place; float x;
      float16_t row[16]; uint words[8]; float floats[8], half_of_floats[4];
      float add(const in float p, const in float q) { return p + q; }
      float same(const in uint i, const in uint j, const in float p) { return p; }
      float scale(const in uint i, const in uint j, const in float p, const in float q) { return p * q; })",
     R"(
      coopMatLoad(a, halves.at, offset, stride, gl_CooperativeMatrixLayoutRowMajor);
      coopMatLoad(b, quads.at, offset, stride, gl_CooperativeMatrixLayoutColumnMajor);
      coopMatLoad(c, tile, offset, stride, gl_CooperativeMatrixLayoutRowMajor);
      coopMatStore(a, halves.at, offset, stride, gl_CooperativeMatrixLayoutRowMajor);
      coopMatStore(b, quads.at, offset, stride, gl_CooperativeMatrixLayoutColumnMajor);
      coopMatStore(c, tile, offset, stride, gl_CooperativeMatrixLayoutRowMajor);
      d = coopMatMulAdd(a, b, c);
      signed_c = coopMatMulAdd(signed_a, signed_b, signed_c);
      signed_c = coopMatMulAdd(unsigned_a, signed_b, signed_c, gl_MatrixOperandsSaturatingAccumulation);
      unsigned_c = coopMatMulAdd(unsigned_a, unsigned_b, unsigned_c);
      saturatedConvertEXT(narrow, a);
      coopMatReduceEXT(d, c, gl_CooperativeMatrixReduceRowEXT, add);
      coopMatReduceEXT(d, c, gl_CooperativeMatrixReduceRowAndColumnEXT, add);
      coopMatReduceEXT(pooled, c, gl_CooperativeMatrixReduce2x2EXT, add);
      coopMatPerElementEXT(d, c, same);
      coopMatPerElementEXT(d, c, scale, x);
      coopMatTransposeEXT(turned, c);
      place = coopMatGetCoordinateEXT(c, offset);
      coopMatReduceNV(d, c, gl_CooperativeMatrixReduceColumnNV, add);
      coopMatReduceNV(d, c, gl_CooperativeMatrixReduceRowAndColumnNV, add);
      coopMatReduceNV(pooled, c, gl_CooperativeMatrixReduce2x2NV, add);
      coopMatPerElementNV(d, c, same);
      coopMatPerElementNV(d, c, scale, x);
      coopMatTransposeNV(turned, c);
      bitcastQCOM(row, words);
      bitcastQCOM(words, floats);
      extractSubArrayQCOM(floats, offset, half_of_floats);
      vectorToCoopmatQCOM(row, a);
      vectorToCoopmatQCOM(words, signed_b);
      coopmatToVectorQCOM(a, words);
      coopmatToVectorQCOM(c, floats);)"},

    {R"(
      #extension GL_NV_integer_cooperative_matrix : require
      layout(binding = 0) buffer Halves { float16_t at[]; } halves;
      shared uint tile[256];
      fcoopmatNV<16, gl_ScopeSubgroup, 16, 16> a;
      fcoopmatNV<16, gl_ScopeSubgroup, 16, 8> b;
      fcoopmatNV<32, gl_ScopeSubgroup, 16, 8> c, d;
      icoopmatNV<8, gl_ScopeSubgroup, 16, 16> bytes;
      icoopmatNV<32, gl_ScopeSubgroup, 16, 16> sums;
      uint offset, stride;)",
     R"(
      coopMatLoadNV(a, halves.at, offset, stride, false);
      coopMatLoadNV(bytes, tile, offset, stride, true);
      coopMatStoreNV(a, halves.at, offset, stride, true);
      coopMatStoreNV(sums, tile, offset, stride, false);
      d = coopMatMulAddNV(a, b, c);
      sums = coopMatMulAddNV(bytes, bytes, sums);)"},

    {R"(
      #extension GL_KHR_cooperative_matrix : require
      #extension GL_NV_cooperative_matrix_decode_vector : require
      #extension GL_EXT_buffer_reference : require
      layout(binding = 0) buffer Floats { float at[]; } floats;
      layout(buffer_reference, buffer_reference_align = 8) buffer Block { vec2 pair; };
      coopmat<float, gl_ScopeWorkgroup, 32, 32, gl_MatrixUseAccumulator> m;
      tensorLayoutNV<2> grid;
      tensorLayoutNV<3, gl_CooperativeMatrixClampModeConstantNV> box;
      tensorViewNV<2, false, 1, 0> turn;
      tensorViewNV<3, true, 0, 2, 1> view;
      uint p, q, r, s;
      float one(const in Block b, const in uint block[2], const in uint within[2]) { return b.pair.x; }
      vec2 two(const in Block b, const in uint block[2], const in uint within[2]) { return b.pair; })",
     R"(
      grid = createTensorLayoutNV(2);
      box = createTensorLayoutNV(3, gl_CooperativeMatrixClampModeConstantNV);
      grid = setTensorLayoutBlockSizeNV(grid, p, q);
      grid = setTensorLayoutDimensionNV(grid, p, q);
      box = setTensorLayoutDimensionNV(box, p, q, r);
      box = setTensorLayoutStrideNV(box, p, q, r);
      grid = sliceTensorLayoutNV(grid, p, q, r, s);
      box = setTensorLayoutClampValueNV(box, p);
      turn = createTensorViewNV(2, false, 1, 0);
      view = createTensorViewNV(3, true, 0, 2, 1);
      view = setTensorViewDimensionsNV(view, p, q, r);
      view = setTensorViewStrideNV(view, p, q, r);
      turn = setTensorViewClipNV(turn, p, q, r, s);
      coopMatLoadTensorNV(m, floats.at, p, grid);
      coopMatLoadTensorNV(m, floats.at, p, grid, turn);
      coopMatLoadTensorNV(m, floats.at, p, grid, one);
      coopMatLoadTensorNV(m, floats.at, p, grid, turn, one);
      coopMatLoadTensorNV(m, floats.at, p, grid, one, two);
      coopMatStoreTensorNV(m, floats.at, p, box);
      coopMatStoreTensorNV(m, floats.at, p, box, view);)"},

    {R"(
      #define HALF gl_ComponentTypeFloat16NV
      #define BYTE gl_ComponentTypeSignedInt8NV
      #define PACKED gl_ComponentTypeSignedInt8PackedNV
      #define INT gl_ComponentTypeSignedInt32NV
      #define ROWS gl_CooperativeVectorMatrixLayoutRowMajorNV
      #define TRAINING gl_CooperativeVectorMatrixLayoutTrainingOptimalNV
      layout(binding = 0) buffer Weights { float16_t at[]; } weights;
      layout(binding = 1) buffer Biases { uint at[]; } biases;
      shared uvec4 tile[64];
      coopvecNV<float16_t, 8> x;
      coopvecNV<float16_t, 5> y;
      coopvecNV<int8_t, 8> bytes;
      coopvecNV<uint, 2> words;
      coopvecNV<int, 5> sums;
      uint p, q, stride;)",
     R"(
      coopVecLoadNV(x, weights.at, p);
      coopVecLoadNV(sums, tile, p);
      coopVecStoreNV(x, weights.at, p);
      coopVecStoreNV(sums, tile, p);
      coopVecMatMulNV(y, x, HALF, weights.at, p, HALF, 5, 8, ROWS, false, stride);
      coopVecMatMulNV(y, x, HALF, weights.at, p, HALF, 5, 8, TRAINING, true, stride);
      coopVecMatMulNV(sums, words, PACKED, weights.at, p, BYTE, 5, 8, ROWS, false, stride);
      coopVecMatMulAddNV(y, x, HALF, weights.at, p, HALF, biases.at, q, HALF, 5, 8, ROWS, false, stride);
      coopVecMatMulAddNV(sums, bytes, BYTE, weights.at, p, BYTE, biases.at, q, INT, 5, 8, ROWS, false, stride);
      coopVecOuterProductAccumulateNV(x, y, weights.at, p, stride, TRAINING, HALF);
      coopVecReduceSumAccumulateNV(x, weights.at, p);)"},
};

}  // namespace glslx::test
