#include "SPIRV/module/grammar.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gtests/unit/module_assembly.h"

namespace glslx::spirv {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Found {
  std::vector<ResultId> ids;
  bool is_complete = false;
};

/// The ids among `operands`. %1 and %2 are a 32- and a 64-bit value, %3 to %5 instruction sets.
Found find_ids(Op opcode, List<Word> operands) {
  Module module = assemble_module(R"(
    %3 = OpExtInstImport "GLSL.std.450"
    %4 = OpExtInstImport "NonSemantic.DebugPrintf"
    %5 = OpExtInstImport "OpenCL.std"
    %6 = OpTypeInt 32 0
    %7 = OpTypeInt 64 0
    %1 = OpUndef %6
    %2 = OpUndef %7)");
  Found found;
  found.is_complete =
      for_each_id_operand(module, module.create(opcode, 0, 0, operands), [&](ResultId id) { found.ids.push_back(id); });
  return found;
}

std::vector<ResultId> ids_of(Op opcode, List<Word> operands) {
  Found found = find_ids(opcode, operands);
  EXPECT_TRUE(found.is_complete);
  return std::move(found.ids);
}

static_assert(word(Dim::Dim2D) == 1 && MemoryAccess::Aligned == 2 && word(GlslStd450::FMax) == 40);
static_assert(Op::SDotKHR == Op::SDot && Op::CooperativeMatrixReduceEXT == Op::CooperativeMatrixReduceNV);

TEST(Grammar, KnowsTypeAndResult) {
  EXPECT_TRUE(has_type(Op::Load) && has_result(Op::Load));
  EXPECT_TRUE(!has_type(Op::TypeCooperativeMatrixKHR) && has_result(Op::TypeCooperativeMatrixKHR));
  EXPECT_TRUE(!has_type(Op::Store) && !has_result(Op::Store));
  EXPECT_TRUE(info_of(Op::Nop).is_known);
  for (const uint16_t gap : {9, 3000, 65535}) EXPECT_FALSE(info_of(Op{gap}).is_known);
}

TEST(Grammar, SupplementAgreesWithTheAssembler) {
  const Module module = assemble_module(R"(
    OpCapability Float4EXT
    OpCapability CooperativeMatrixDecodeVectorNV
    OpCapability CooperativeMatrixConversionsEXT
    OpDecorate %3 CooperativeMatrixTransposeEXT
    %1 = OpTypeFloat 4 Float4E2M1EXT
    %2 = OpBitcastExtractEXT %1 %1 %1
    %3 = OpCooperativeMatrixGetCoordinateEXT %1 %1 %1)");
  EXPECT_TRUE(module.has(Capability::Float4EXT));
  EXPECT_TRUE(module.has(Capability::CooperativeMatrixDecodeVectorNV));
  EXPECT_TRUE(module.has(Capability::CooperativeMatrixConversionsEXT));
  EXPECT_EQ(module.operands(module.section(Section::Annotations)[0])[1],
            word(Decoration::CooperativeMatrixTransposeEXT));
  EXPECT_EQ(module.operands_of(1)[1], word(FPEncoding::Float4E2M1EXT));
  EXPECT_EQ(module.opcode_of(2), Op::BitcastExtractEXT);
  EXPECT_EQ(module.opcode_of(3), Op::CooperativeMatrixGetCoordinateEXT);
}

TEST(Grammar, SkipsLiterals) {
  EXPECT_THAT(ids_of(Op::IAdd, {10, 11}), ElementsAre(10, 11));
  EXPECT_THAT(ids_of(Op::VectorShuffle, {10, 11, 0, 3}), ElementsAre(10, 11));
  EXPECT_THAT(ids_of(Op::Constant, {10, 11}), IsEmpty());
  EXPECT_THAT(ids_of(Op::GroupMemberDecorate, {10, 11, 0, 12, 1}), ElementsAre(10, 11, 12));
}

TEST(Grammar, FollowsLongLists) {
  const std::vector<Word> constituents(1000, 10);
  EXPECT_EQ(ids_of(Op::CompositeConstruct, constituents), constituents);
  EXPECT_EQ(ids_of(Op::Phi, constituents), constituents);
}

TEST(Grammar, SkipsStrings) {
  EXPECT_THAT(ids_of(Op::EntryPoint, {word(ExecutionModel::GLCompute), 10, 0x6E69616D, 0, 11}), ElementsAre(10, 11));
}

TEST(Grammar, FollowsParametersOfEnumerantsAndMasks) {
  EXPECT_THAT(ids_of(Op::ExecutionMode, {10, word(ExecutionMode::LocalSize), 11, 12, 13}), ElementsAre(10));
  EXPECT_THAT(ids_of(Op::ExecutionModeId, {10, word(ExecutionMode::LocalSizeId), 11, 12, 13}),
              ElementsAre(10, 11, 12, 13));
  EXPECT_THAT(ids_of(Op::Load, {10, MemoryAccess::Aligned | MemoryAccess::MakePointerVisible, 16, 11}),
              ElementsAre(10, 11));
  const Word decode = TensorAddressingOperands::DecodeFunc | TensorAddressingOperands::DecodeVectorFunc;
  EXPECT_THAT(ids_of(Op::CooperativeMatrixLoadTensorNV, {10, 11, 12, MemoryAccess::Aligned, 16, decode, 13, 14}),
              ElementsAre(10, 11, 12, 13, 14));
}

TEST(Grammar, SpecConstantOpTakesTheOperandsOfItsOpcode) {
  EXPECT_THAT(ids_of(Op::SpecConstantOp, {word(Op::IMul), 10, 11}), ElementsAre(10, 11));
  EXPECT_THAT(ids_of(Op::SpecConstantOp, {word(Op::CompositeExtract), 10, 2}), ElementsAre(10));
  EXPECT_FALSE(find_ids(Op::SpecConstantOp, {word(Op::SpecConstantOp), word(Op::IMul), 10, 11}).is_complete);
}

TEST(Grammar, SwitchCasesAreAsWideAsTheSelector) {
  EXPECT_THAT(ids_of(Op::Switch, {1, 10, 50, 11, 51, 12}), ElementsAre(1, 10, 11, 12));
  EXPECT_THAT(ids_of(Op::Switch, {2, 10, 50, 0, 11, 51, 0, 12}), ElementsAre(2, 10, 11, 12));
  EXPECT_FALSE(find_ids(Op::Switch, {2, 10, 50, 11}).is_complete);
}

TEST(Grammar, ExtendedInstructionsDependOnTheirSet) {
  EXPECT_THAT(ids_of(Op::ExtInst, {3, word(GlslStd450::FMax), 10, 11}), ElementsAre(3, 10, 11));
  EXPECT_THAT(ids_of(Op::ExtInst, {4, 1, 10}), ElementsAre(4, 10));
  const Found open_cl = find_ids(Op::ExtInst, {5, 171, 10, 11, 4});
  EXPECT_THAT(open_cl.ids, ElementsAre(5));
  EXPECT_FALSE(open_cl.is_complete);
}

TEST(Grammar, StopsAtWhatItDoesNotKnow) {
  const Found opcode = find_ids(Op{3000}, {10, 11});
  EXPECT_THAT(opcode.ids, IsEmpty());
  EXPECT_FALSE(opcode.is_complete);
  const Found bit = find_ids(Op::Load, {10, 1U << 30, 11});
  EXPECT_THAT(bit.ids, ElementsAre(10));
  EXPECT_FALSE(bit.is_complete);
}

}  // namespace
}  // namespace glslx::spirv
