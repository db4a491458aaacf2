#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <limits>

#include "glslang-ext/tree/layout.h"

namespace glslx {
namespace {

using testing::ElementsAre;

constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Encoded {
  Scalar format;
  double value;
  uint64_t bits;
};

// The smallest subnormal, the smallest normal, one and the largest value, from IEEE 754 and the OCP formats.
constexpr Encoded kExactValues[] = {
    {Scalar::Float16, 0x1p-24, 0x0001},
    {Scalar::Float16, 0x1p-14, 0x0400},
    {Scalar::Float16, 1, 0x3C00},
    {Scalar::Float16, 65504, 0x7BFF},
    {Scalar::BFloat16, 0x1p-133, 0x0001},
    {Scalar::BFloat16, 0x1p-126, 0x0080},
    {Scalar::BFloat16, 1, 0x3F80},
    {Scalar::BFloat16, 0x1.FEp127, 0x7F7F},
    {Scalar::FloatE5M2, 0x1p-16, 0x01},
    {Scalar::FloatE5M2, 0x1p-14, 0x04},
    {Scalar::FloatE5M2, 1, 0x3C},
    {Scalar::FloatE5M2, 57344, 0x7B},
    {Scalar::FloatE4M3, 0x1p-9, 0x01},
    {Scalar::FloatE4M3, 0x1p-6, 0x08},
    {Scalar::FloatE4M3, 1, 0x38},
    {Scalar::FloatE4M3, 448, 0x7E},
    {Scalar::FloatE3M2, 0.0625, 0x01},
    {Scalar::FloatE3M2, 0.25, 0x04},
    {Scalar::FloatE3M2, 1, 0x0C},
    {Scalar::FloatE3M2, 28, 0x1F},
    {Scalar::FloatE2M3, 0.125, 0x01},
    {Scalar::FloatE2M3, 1, 0x08},
    {Scalar::FloatE2M3, 7.5, 0x1F},
    {Scalar::FloatE2M3, -7.5, 0x3F},
    {Scalar::FloatE2M1, 0.5, 0x1},
    {Scalar::FloatE2M1, 1, 0x2},
    {Scalar::FloatE2M1, 6, 0x7},
    {Scalar::FloatE2M1, -3, 0xD},
    {Scalar::FloatUE8M0, 0x1p-127, 0x00},
    {Scalar::FloatUE8M0, 1, 0x7F},
    {Scalar::FloatUE8M0, 0x1p127, 0xFE},
    {Scalar::FloatMxInt8, 0x1p-6, 0x01},
    {Scalar::FloatMxInt8, 1, 0x40},
    {Scalar::FloatMxInt8, -1, 0xC0},
    {Scalar::FloatMxInt8, 127.0 / 64, 0x7F},
    {Scalar::Float16, -0.0, 0x8000},
    {Scalar::Float16, kInfinity, 0x7C00},
    {Scalar::BFloat16, -kInfinity, 0xFF80},
    {Scalar::FloatE5M2, kInfinity, 0x7C},
    {Scalar::Float32, -1.5, 0xBFC00000},
    {Scalar::Float64, 0.1, 0x3FB999999999999A},
};

TEST(Floats, HaveTheBitsOfTheirSpecifications) {
  for (const auto& [format, value, bits] : kExactValues) {
    EXPECT_EQ(encode_float(value, format), bits) << info(format).name << " " << value;
    EXPECT_EQ(decode_float(bits, format), value) << info(format).name << " " << bits;
  }
}

TEST(Floats, RoundToTheNearestValueWithTiesToEven) {
  for (const Scalar format : {Scalar::Float16, Scalar::BFloat16, Scalar::FloatE5M2, Scalar::FloatE4M3,
                              Scalar::FloatE3M2, Scalar::FloatE2M3, Scalar::FloatE2M1}) {
    const uint64_t sign = uint64_t{1} << (bits_of(format) - 1);
    for (uint64_t low = 0; low + 1 < sign && std::isfinite(decode_float(low + 1, format)); ++low) {
      SCOPED_TRACE(testing::Message() << info(format).name << " " << low);
      const double middle = (decode_float(low, format) + decode_float(low + 1, format)) / 2;
      ASSERT_EQ(encode_float(-decode_float(low, format), format), sign | low);
      ASSERT_EQ(encode_float(std::nextafter(middle, 0), format), low);
      ASSERT_EQ(encode_float(middle, format), low + low % 2);
      ASSERT_EQ(encode_float(std::nextafter(middle, kInfinity), format), low + 1);
    }
  }
}

TEST(Floats, OverflowToInfinityOrNanOrTheLargestValue) {
  constexpr Encoded kOverflows[] = {{Scalar::Float16, 65519, 0x7BFF},     {Scalar::Float16, 65520, 0x7C00},
                                    {Scalar::BFloat16, -1e300, 0xFF80},   {Scalar::FloatE5M2, 61440, 0x7C},
                                    {Scalar::FloatE4M3, 464, 0x7E},       {Scalar::FloatE4M3, 465, 0x7F},
                                    {Scalar::FloatE2M1, -100, 0xF},       {Scalar::FloatE2M3, 100, 0x1F},
                                    {Scalar::FloatE3M2, kInfinity, 0x1F}, {Scalar::FloatMxInt8, 2, 0x7F}};
  for (const auto& [format, value, bits] : kOverflows) {
    EXPECT_EQ(encode_float(value, format), bits) << info(format).name << " " << value;
  }
}

TEST(Floats, KeepNanWhereTheFormatHasOne) {
  for (const Scalar format : {Scalar::Float16, Scalar::BFloat16, Scalar::FloatE5M2, Scalar::FloatE4M3,
                              Scalar::FloatUE8M0, Scalar::Float32, Scalar::Float64}) {
    EXPECT_TRUE(std::isnan(decode_float(encode_float(std::nan(""), format), format))) << info(format).name;
  }
}

class Tree : public testing::Test {
 protected:
  TypeId array(TypeId element, uint32_t length) { return types_.array(element, Extent::literal(length)); }

  TypeId structure(std::initializer_list<TypeId> member_types) {
    Struct type{};
    for (const TypeId member : member_types) type.members.push_back({{}, member, {}});
    return types_.declare_struct(type);
  }

  Extent parameter(uint32_t constant_id, uint32_t default_value) {
    return Extent::specialized(
        spec_exprs_.parameter(kUintType, constant_id, constants_.scalar(Scalar::Uint32, default_value)));
  }

  /// The size, the alignment and the stride.
  std::vector<uint64_t> measures(TypeId type, Packing packing, bool is_row_major = false) {
    const Layout& layout = layouts_.of(type, {packing, is_row_major});
    return {layout.size, layout.alignment, layout.stride};
  }

  Types types_;
  Constants constants_;
  SpecExprs spec_exprs_;
  Layouts layouts_{types_, constants_, spec_exprs_};
};

TEST_F(Tree, EqualTypesHaveOneIdButEachStructItsOwn) {
  EXPECT_EQ(types_.basic(Scalar::Float32, 3, 1), vector_type(Scalar::Float32, 3));
  EXPECT_EQ(types_.basic(Scalar::Float32, 3, 2), types_.basic(Scalar::Float32, 3, 2));
  EXPECT_NE(types_.basic(Scalar::Float32, 3, 2), types_.basic(Scalar::Float32, 2, 3));
  EXPECT_EQ(types_.with_scalar(types_.basic(Scalar::Float32, 3, 2), Scalar::Float64),
            types_.basic(Scalar::Float64, 3, 2));
  EXPECT_NE(structure({kIntType}), structure({kIntType}));

  // Enough types to make the index grow.
  const TypeId first = array(kIntType, 1);
  for (uint32_t length = 2; length < 2000; ++length) ASSERT_NE(array(kIntType, length), first);
  EXPECT_EQ(array(kIntType, 1), first);
}

TEST_F(Tree, ASpecializedLengthIsNotItsDefault) {
  const Extent length = parameter(0, 4);
  const TypeId specialized = types_.array(kIntType, length);
  EXPECT_EQ(types_.array(kIntType, length), specialized);
  EXPECT_NE(array(kIntType, 4), specialized);
  EXPECT_NE(types_.array(kIntType, parameter(1, 4)), specialized);
  EXPECT_FALSE(types_.part_count(specialized));
  EXPECT_FALSE(types_.is_unsized_array(specialized));
  EXPECT_THAT(measures(specialized, Packing::Std430), ElementsAre(16, 4, 4));
}

TEST_F(Tree, EveryParameterKeepsCooperativeMatricesApart) {
  const Extent sixteen = Extent::literal(16);
  const CoopMatrix matrix{MatrixDialect::Khr, Scalar::Float16, Extent::literal(3), sixteen, sixteen,
                          Extent::literal(0)};
  const TypeId type = types_.coop_matrix(matrix);
  EXPECT_EQ(types_.coop_matrix(types_.coop_matrix_of(type)), type);
  for (const auto field : {&CoopMatrix::scope, &CoopMatrix::rows, &CoopMatrix::columns, &CoopMatrix::use}) {
    CoopMatrix other = matrix;
    other.*field = Extent::literal(2);
    EXPECT_NE(types_.coop_matrix(other), type);
  }
  EXPECT_NE(types_.with_scalar(type, Scalar::BFloat16), type);
}

TEST_F(Tree, ATypeKnowsWhatItHoldsExceptThroughReferences) {
  const TypeId inner = structure({array(types_.basic(Scalar::Float16, 2, 2), 2)});
  const Type outer = types_[structure({kIntType, inner})];
  EXPECT_TRUE(outer.contains.has(Contains::Matrix));
  EXPECT_TRUE(outer.scalars.has(Scalar::Float16));
  EXPECT_FALSE(outer.contains.has(Contains::Reference));

  const Type pointing = types_[structure({types_.reference(inner)})];
  EXPECT_TRUE(pointing.contains.has(Contains::Reference));
  EXPECT_FALSE(pointing.contains.has(Contains::Matrix));
  EXPECT_EQ(largest_scalar_size(pointing), 8U);
}

TEST_F(Tree, ConstantsAreKeptOnceByTheirBits) {
  EXPECT_EQ(constants_.scalar(Scalar::Uint8, 0x1FF), constants_.scalar(Scalar::Uint8, 0xFF));
  EXPECT_EQ(constants_[constants_.scalar(Scalar::Int8, 0xFF)].as_signed(), -1);
  EXPECT_NE(constants_.scalar(Scalar::Int32, 1), constants_.scalar(Scalar::Uint32, 1));
  EXPECT_NE(constants_.real(Scalar::Float32, 0.0), constants_.real(Scalar::Float32, -0.0));
}

TEST_F(Tree, VectorsOfThreeAlignLikeVectorsOfFour) {
  EXPECT_THAT(measures(vector_type(Scalar::Float32, 3), Packing::Std140), ElementsAre(12, 16, 4));
  EXPECT_THAT(measures(vector_type(Scalar::Float64, 3), Packing::Std430), ElementsAre(24, 32, 8));
  EXPECT_THAT(measures(vector_type(Scalar::Float16, 3), Packing::Scalar), ElementsAre(6, 2, 2));
  EXPECT_THAT(measures(vector_type(Scalar::Bool, 2), Packing::Std430), ElementsAre(8, 8, 4));
}

TEST_F(Tree, OnlyStd140PadsElementsToSixteenBytes) {
  EXPECT_THAT(measures(array(kFloatType, 3), Packing::Std140), ElementsAre(48, 16, 16));
  EXPECT_THAT(measures(array(kFloatType, 3), Packing::Std430), ElementsAre(12, 4, 4));
  const TypeId vectors = array(vector_type(Scalar::Float32, 3), 2);
  EXPECT_THAT(measures(vectors, Packing::Std430), ElementsAre(32, 16, 16));
  EXPECT_THAT(measures(vectors, Packing::Scalar), ElementsAre(24, 4, 12));
}

TEST_F(Tree, AMatrixIsAnArrayOfColumnsOrOfRows) {
  const TypeId two_columns_of_three = types_.basic(Scalar::Float32, 3, 2);
  EXPECT_THAT(measures(two_columns_of_three, Packing::Std430), ElementsAre(32, 16, 16));
  EXPECT_THAT(measures(two_columns_of_three, Packing::Std430, true), ElementsAre(24, 8, 8));
  EXPECT_THAT(measures(two_columns_of_three, Packing::Std140, true), ElementsAre(48, 16, 16));
  EXPECT_THAT(measures(two_columns_of_three, Packing::Scalar), ElementsAre(24, 4, 12));
}

TEST_F(Tree, AStructIsPaddedToItsAlignmentExceptInScalarLayout) {
  const TypeId inner = structure({scalar_type(Scalar::Float64), kFloatType});
  const TypeId outer = structure({kFloatType, inner, kFloatType});
  EXPECT_THAT(layouts_.of(outer, {Packing::Std140}).offsets, ElementsAre(0, 16, 32));
  EXPECT_THAT(layouts_.of(outer, {Packing::Std430}).offsets, ElementsAre(0, 8, 24));
  EXPECT_THAT(layouts_.of(outer, {Packing::Scalar}).offsets, ElementsAre(0, 8, 20));
  EXPECT_EQ(layouts_.of(array(inner, 2), {Packing::Scalar}).stride, 16U);
}

TEST_F(Tree, SizesDoNotWrap) {
  const TypeId huge = array(array(array(kFloatType, 1U << 30), 1U << 30), 1U << 30);
  EXPECT_EQ(layouts_.of(structure({huge, huge}), {Packing::Std430}).size, Layout::kHugeSize);
}

}  // namespace
}  // namespace glslx
