#include "SPIRV/module/module.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

using testing::ElementsAre;

TEST(Module, IdsStartAtOneAndFindTheirDefinition) {
  Module module(0x10300);
  const ResultId type = module.new_id();
  const ResultId value = module.new_id();
  EXPECT_EQ(type, 1U);
  EXPECT_EQ(module.id_bound(), 3U);
  EXPECT_EQ(module.opcode_of(value), Op::Nop);

  module.append(Section::Globals, Op::TypeInt, 0, type, {32, 0});
  module.append(Section::Globals, Op::Constant, type, value, {7});
  EXPECT_EQ(module.opcode_of(value), Op::Constant);
  EXPECT_EQ(module.type_of(value), type);
  EXPECT_EQ(integer_constant(module, value), 7U);
  EXPECT_EQ(width_of(module, module.definition_of(type)), 32U);
}

TEST(Module, InspectionSurvivesWordsThatAreNoIds) {
  const Module module(0x10300);
  EXPECT_EQ(module.opcode_of(0), Op::Nop);
  EXPECT_EQ(operand_type(module, module.definition_of(99), 5).opcode, Op::Nop);
  EXPECT_EQ(integer_constant(module, UINT32_MAX), std::nullopt);
}

TEST(Module, DeclaresACapabilityOnce) {
  Module module(0x10300);
  module.require(Capability::Int8);
  module.require(Capability::Int8);
  EXPECT_EQ(module.section(Section::Capabilities).size(), 1U);
  EXPECT_TRUE(module.has(Capability::Int8));
  EXPECT_FALSE(module.has(Capability::Int16));
}

TEST(Module, TellsAnExtensionFromOneThatStartsAlike) {
  Module module(0x10300);
  module.require_extension("SPV_NV_cooperative_matrix2");
  EXPECT_FALSE(module.has_extension("SPV_NV_cooperative_matrix"));
  module.require_extension("SPV_NV_cooperative_matrix");
  module.require_extension("SPV_NV_cooperative_matrix2");
  EXPECT_EQ(module.section(Section::Extensions).size(), 2U);
}

TEST(Module, StringsEndInZeroAndArePadded) {
  const auto packed = [](std::string_view text) {
    Words words;
    append_string(words, text);
    EXPECT_EQ(read_string(words), text);
    return std::vector<Word>(words.begin(), words.end());
  };
  EXPECT_THAT(packed(""), ElementsAre(0));
  EXPECT_THAT(packed("abc"), ElementsAre(0x00636261));
  EXPECT_THAT(packed("abcd"), ElementsAre(0x64636261, 0));
  EXPECT_THAT(packed("\xC3\xA9z"), ElementsAre(0x007AA9C3));
}

TEST(Module, AStringWithoutTerminatorEndsWithItsWords) {
  const Word words[] = {0x64636261};
  EXPECT_EQ(read_string(words), "abcd");
  EXPECT_FALSE(string_starts_with(words, "abcde"));
}

}  // namespace
}  // namespace glslx::spirv
