#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "SPIRV/builder/control_flow.h"
#include "SPIRV/module/requirements.h"
#include "SPIRV/module/writer.h"
#include "gtests/support/spirv.h"

namespace glslx::spirv {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Starts in the first block of an entry point.
class Builder : public testing::Test {
 protected:
  Builder() {
    builder_.begin_function(entry_, builder_.void_type(), {});
    flow_.begin_body();
  }

  /// Ends the function, which must be valid, and disassembles the module.
  std::string finish() {
    if (flow_.is_reachable()) flow_.return_from_function(0);
    Words entry_point{word(ExecutionModel::GLCompute), entry_};
    append_string(entry_point, "main");
    module_.append(Section::EntryPoints, Op::EntryPoint, 0, 0, entry_point);
    module_.append(Section::ExecutionModes, Op::ExecutionMode, 0, 0, {entry_, word(ExecutionMode::LocalSize), 1, 1, 1});
    module_.require(Capability::Shader);
    declare(module_, requirements_of(module_));
    const std::vector<Word> words = write(module_);
    EXPECT_EQ(test::validation_error(words), "");
    return test::disassemble(words);
  }

  /// The finished function's blocks, each as the positions of the blocks that it branches to, or as how it ends.
  std::vector<std::string> graph() {
    finish();
    const std::vector<Block>& blocks = builder_.function().blocks;
    std::vector<std::string> exits;
    for (const Block& block : blocks) {
      const Instruction& last = module_[block.instructions.back()];
      std::string& text = exits.emplace_back(last.opcode == Op::Return ? "return" : "");
      if (last.opcode == Op::Unreachable) text = "unreachable";
      for (const Word operand : module_.operands(last)) {
        const auto target = std::ranges::find(blocks, operand, &Block::label);
        if (target != blocks.end()) text += (text.empty() ? "" : " ") + std::to_string(target - blocks.begin());
      }
    }
    return exits;
  }

  ResultId condition() { return builder_.bool_constant(true); }
  ResultId uint_type() { return builder_.int_type(32, false); }

  Module module_{0x10300};
  SpvBuilder builder_{module_};
  ControlFlow flow_{builder_};
  ResultId entry_ = module_.new_id();
};

TEST_F(Builder, MakesTypesAndConstantsOnce) {
  EXPECT_EQ(builder_.vector_type(uint_type(), 2), builder_.vector_type(uint_type(), 2));
  EXPECT_NE(builder_.int_type(32, true), uint_type());
  EXPECT_NE(builder_.float_type(16), builder_.float_type(16, FPEncoding::BFloat16KHR));
  EXPECT_NE(builder_.struct_type({uint_type()}), builder_.struct_type({uint_type()}));
  EXPECT_EQ(builder_.string("name"), builder_.string("name"));
  EXPECT_NE(builder_.string("GLSL.std.450"), builder_.import("GLSL.std.450"));

  // Enough constants to make the index grow.
  const ResultId zero = builder_.uint_constant(0);
  for (Word value = 1; value < 5000; ++value) ASSERT_EQ(module_.operands_of(builder_.uint_constant(value))[0], value);
  EXPECT_EQ(builder_.uint_constant(0), zero);
  EXPECT_NE(builder_.intern(Op::Constant, builder_.int_type(32, true), {0}), zero);
}

TEST_F(Builder, KeepsArraysApartByStrideAndDecoratesEachOnce) {
  const ResultId length = builder_.uint_constant(2);
  const ResultId tight = builder_.array_type(uint_type(), length, 4);
  EXPECT_EQ(builder_.array_type(uint_type(), length, 4), tight);
  EXPECT_NE(builder_.array_type(uint_type(), length, 4 + 0x10000), tight);
  EXPECT_NE(builder_.array_type(uint_type(), length), tight);
  EXPECT_EQ(module_.opcode_of(builder_.array_type(uint_type(), 0)), Op::TypeRuntimeArray);

  const std::vector<InstId>& decorations = module_.section(Section::Annotations);
  ASSERT_EQ(decorations.size(), 2U);
  EXPECT_THAT(module_.operands(decorations[0]), ElementsAre(tight, word(Decoration::ArrayStride), 4));
}

TEST_F(Builder, ACompositeIsAsConstantAsItsParts) {
  const ResultId pair = builder_.vector_type(uint_type(), 2);
  const ResultId fixed = builder_.uint_constant(1);
  const ResultId specialized = builder_.add_global(Op::SpecConstant, uint_type(), {1});
  const ResultId computed = builder_.emit(Op::IAdd, uint_type(), {fixed, fixed});
  const auto opcode = [&](ResultId first, ResultId second, bool may_replicate) {
    return module_.opcode_of(builder_.composite(pair, {first, second}, may_replicate));
  };
  EXPECT_EQ(opcode(fixed, fixed, false), Op::ConstantComposite);
  EXPECT_EQ(opcode(fixed, specialized, true), Op::SpecConstantComposite);
  EXPECT_EQ(opcode(specialized, computed, true), Op::CompositeConstruct);
  EXPECT_EQ(opcode(fixed, fixed, true), Op::ConstantCompositeReplicateEXT);
  EXPECT_EQ(opcode(specialized, specialized, true), Op::SpecConstantCompositeReplicateEXT);
  EXPECT_EQ(opcode(computed, computed, true), Op::CompositeConstructReplicateEXT);

  const ResultId half = builder_.composite(pair, {fixed, fixed});
  const ResultId whole = builder_.composite(builder_.vector_type(uint_type(), 4), {half, half}, true);
  EXPECT_EQ(module_.opcode_of(whole), Op::CompositeConstruct);
  EXPECT_THAT(finish(), HasSubstr("OpCapability ReplicatedCompositesEXT"));
}

TEST_F(Builder, SpecializingMakesGlobalOperationsOnce) {
  const ResultId size = builder_.add_global(Op::SpecConstant, uint_type(), {1});
  const ResultId square = builder_.specialize(Op::IMul, uint_type(), {size, size});
  EXPECT_EQ(builder_.specialize(Op::IMul, uint_type(), {size, size}), square);
  EXPECT_TRUE(builder_.is_constant(square));
  EXPECT_FALSE(builder_.is_constant(builder_.emit(Op::IMul, uint_type(), {size, size})));
  EXPECT_THAT(finish(), HasSubstr("OpSpecConstantOp %uint IMul"));
}

TEST_F(Builder, ALocalOfALaterBlockIsDeclaredInTheFirst) {
  flow_.begin_if(condition(), 0, false);
  builder_.name(builder_.add_local(uint_type(), builder_.uint_constant(7)), "late");
  flow_.end_selection();
  const std::string text = finish();
  EXPECT_LT(text.find("%late = OpVariable %_ptr_Function_uint Function %uint_7"), text.find("OpSelectionMerge"));
}

using Flow = Builder;

TEST_F(Flow, IfWithoutElseReachesItsMergeEvenAfterAReturn) {
  flow_.begin_if(condition(), 0, false);
  flow_.return_from_function(0);
  EXPECT_FALSE(flow_.is_reachable());
  flow_.end_selection();
  EXPECT_THAT(graph(), ElementsAre("1 2", "return", "return"));
}

TEST_F(Flow, TheMergeOfTwoReturnsIsUnreachable) {
  flow_.begin_if(condition(), 0, true);
  flow_.return_from_function(0);
  flow_.begin_else();
  flow_.return_from_function(0);
  flow_.end_selection();
  EXPECT_THAT(graph(), ElementsAre("1 2", "return", "return", "unreachable"));
}

TEST_F(Flow, UnlessRunsItsBranchOnFalse) {
  flow_.begin_unless(condition());
  flow_.end_selection();
  EXPECT_THAT(graph(), ElementsAre("2 1", "2", "return"));
}

TEST_F(Flow, WhileLoopTestsFirst) {
  flow_.begin_loop({word(LoopControl::Unroll)});
  flow_.leave_loop_unless(condition());
  EXPECT_TRUE(flow_.begin_continuing());
  flow_.end_loop(0);
  EXPECT_THAT(graph(), ElementsAre("1", "2", "3 5", "4", "1", "return"));
}

TEST_F(Flow, DoLoopTestsLast) {
  flow_.begin_loop({0});
  EXPECT_TRUE(flow_.begin_continuing());
  flow_.end_loop(condition());
  EXPECT_THAT(graph(), ElementsAre("1", "2", "3", "1 4", "return"));
}

TEST_F(Flow, ALoopThatAlwaysReturnsKeepsItsBackEdge) {
  flow_.begin_loop({0});
  flow_.return_from_function(0);
  EXPECT_FALSE(flow_.begin_continuing());
  flow_.end_loop(0);
  EXPECT_THAT(graph(), ElementsAre("1", "2", "return", "1", "unreachable"));
}

TEST_F(Flow, InASwitchBreakLeavesTheSwitchAndContinueTheIteration) {
  flow_.begin_loop({0});
  flow_.begin_switch(builder_.uint_constant(0), 0, {{100, 0}, {200, 2}}, 3, 1);
  flow_.begin_clause();
  flow_.begin_clause();
  flow_.break_out();
  flow_.begin_clause();
  flow_.continue_loop();
  flow_.end_selection();
  flow_.break_out();
  EXPECT_TRUE(flow_.begin_continuing());
  flow_.end_loop(0);
  EXPECT_THAT(graph(), ElementsAre("1", "2", "4 3 5", "4", "6", "7", "8", "1", "return"));
  EXPECT_EQ(flow_.greatest_depth(), 2U);
}

TEST_F(Flow, AWideSelectorHasTwoWordsACase) {
  const ResultId selector = builder_.intern(Op::Constant, builder_.int_type(64, false), {0, 0});
  flow_.begin_switch(selector, 0, {{0x1'0000'0002, 0}}, 1, std::nullopt);
  flow_.begin_clause();
  flow_.return_from_function(0);
  flow_.end_selection();
  EXPECT_TRUE(flow_.is_reachable());
  EXPECT_THAT(finish(), HasSubstr(" 4294967298 %"));
}

}  // namespace
}  // namespace glslx::spirv
