#include "SPIRV/module/reader.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "SPIRV/module/requirements.h"
#include "SPIRV/module/writer.h"
#include "gtests/unit/module_assembly.h"

namespace glslx::spirv {
namespace {

using testing::HasSubstr;

/// Debug lines stand in every place where they may.
constexpr const char* kProgram = R"(
  OpCapability Shader
  OpCapability Int64
  %glsl = OpExtInstImport "GLSL.std.450"
  OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "main"
  OpExecutionMode %main LocalSize 1 1 1
  %file = OpString "a.comp"
  OpSource GLSL 460 %file "text"
  OpName %main "main"
  OpModuleProcessed "none"
  OpDecorate %n SpecId 0
  %void = OpTypeVoid
  %long = OpTypeInt 64 0
  %n = OpSpecConstant %long 5
  %twice = OpSpecConstantOp %long IAdd %n %n
  %pointer = OpTypePointer Function %long
  %action = OpTypeFunction %void
  %unary = OpTypeFunction %long %long
  OpLine %file 1 1
  %main = OpFunction %void None %action
  %entry = OpLabel
  %a = OpVariable %pointer Function
  OpLine %file 2 1
  %b = OpVariable %pointer Function
  %x = OpFunctionCall %long %clamp %twice
  OpSelectionMerge %merge None
  OpSwitch %x %merge 4294967296 %case
  OpLine %file 3 1
  OpNoLine
  %case = OpLabel
  OpStore %a %x Aligned 8
  OpBranch %merge
  %merge = OpLabel
  OpReturn
  OpFunctionEnd
  OpLine %file 4 1
  %clamp = OpFunction %long None %unary
  OpLine %file 5 1
  %value = OpFunctionParameter %long
  %start = OpLabel
  %least = OpExtInst %long %glsl UMin %value %n
  OpReturnValue %least
  OpLine %file 6 1
  OpFunctionEnd
  OpNoLine)";

/// Ten words, so that what follows starts at word 15.
constexpr const char* kOpenFunction = "%1 = OpTypeVoid  %2 = OpTypeFunction %1  %3 = OpFunction %1 None %2 ";

void expect_error(const std::vector<Word>& words, size_t offset, const char* message) {
  const ReadResult result = read(words);
  EXPECT_FALSE(result.module) << message;
  EXPECT_EQ(result.error.offset, offset) << message;
  EXPECT_THAT(result.error.message, HasSubstr(message));
}

std::vector<Word> raw(std::initializer_list<Word> body) {
  std::vector<Word> words = {kMagicNumber, 0x10600, 0, 10, 0};
  for (const Word next : body) words.push_back(next);
  return words;
}

constexpr Word start(Op opcode, Word word_count) { return word_count << 16 | word(opcode); }

TEST(Reader, WritingGivesTheSameWords) {
  const std::vector<Word> words = assemble(kProgram);
  const ReadResult result = read(words);
  ASSERT_TRUE(result.module) << result.error.message;
  EXPECT_EQ(write(*result.module), words);
}

TEST(Reader, SortsInstructionsIntoSectionsAndBlocks) {
  const Module module = assemble_module(kProgram);
  EXPECT_EQ(module.section(Section::Sources).size(), 2U);
  EXPECT_EQ(module.section(Section::Annotations).size(), 1U);
  ASSERT_EQ(module.functions().size(), 2U);
  const Function& main = module.functions()[0];
  EXPECT_EQ(main.variables.size(), 3U);
  ASSERT_EQ(main.blocks.size(), 3U);
  EXPECT_EQ(module[main.blocks[0].instructions.front()].opcode, Op::FunctionCall);
  EXPECT_EQ(module[main.blocks[0].instructions.back()].opcode, Op::Switch);
  EXPECT_EQ(module.functions()[1].parameters.size(), 1U);
}

TEST(Reader, TakesTheOtherByteOrder) {
  const std::vector<Word> words = assemble(kProgram);
  std::vector<Word> swapped = words;
  for (Word& next : swapped) next = __builtin_bswap32(next);
  const ReadResult result = read(swapped);
  ASSERT_TRUE(result.module);
  EXPECT_EQ(write(*result.module), words);
}

TEST(Reader, KeepsUnknownInstructionsAndTheIdsTheyMayDefine) {
  const std::vector<Word> words = raw({start(Op{3000}, 3), 1, 99, start(Op::Undef, 3), 1, 2});
  const ReadResult result = read(words);
  ASSERT_TRUE(result.module);
  EXPECT_EQ(write(*result.module), words);
}

TEST(Reader, ChecksTheIdsAfterAnUnknownEnumerant) {
  expect_error(raw({start(Op::TypePointer, 4), 1, 0xFFFF, UINT32_MAX}), 5, "not below the bound");
  EXPECT_TRUE(read(raw({start(Op::TypeBool, 2), 2, start(Op::TypePointer, 4), 1, 0xFFFF, 2})).module);
}

TEST(Reader, ChecksTheIdsAfterAStringWithBadPadding) {
  for (const Word name : {0x61616100U, 0x61610061U, 0x61006161U}) {
    expect_error(
        raw({start(Op::EntryPoint, 5), word(ExecutionModel::GLCompute), 1, name, 99, start(Op::TypeVoid, 2), 1}), 5,
        "has id 99");
  }
}

TEST(Reader, RefusesABadHeader) {
  expect_error({}, 0, "ends inside its header");
  expect_error({kMagicNumber, 0x10000}, 2, "ends inside its header");
  expect_error({0x72657623, 0x10000, 0, 1, 0}, 0, "magic number");
  expect_error({kMagicNumber, 0x20000, 0, 1, 0}, 1, "version");
  expect_error({kMagicNumber, 0x10000, 0, 0, 0}, 3, "id bound");
  expect_error({kMagicNumber, 0x10000, 0, UINT32_MAX, 0}, 3, "id bound");
  expect_error({kMagicNumber, 0x10000, 0, 1, 1}, 4, "reserved");
}

TEST(Reader, RefusesWrongCounts) {
  expect_error(raw({start(Op::Nop, 0)}), 5, "word count of zero");
  expect_error(raw({start(Op::TypeInt, 4), 1, 32}), 5, "past the end");
  expect_error(raw({start(Op::TypeVoid, 1)}), 5, "lacks an operand");
  expect_error(raw({start(Op::TypeInt, 3), 1, 32}), 5, "lacks an operand");
  expect_error(raw({start(Op::TypeVoid, 3), 1, 0}), 5, "too many operands");
  expect_error(raw({start(Op::Extension, 2), 0x61616161}), 5, "string with no end");
  expect_error(raw({start(Op::Decorate, 3), 1, word(Decoration::Binding)}), 5, "lacks an operand");
  expect_error(raw({start(Op::TypeInt, 4), 1, 64, 0, start(Op::Constant, 4), 1, 2, 0}), 9, "lacks an operand");
  expect_error(raw({start(Op::TypeBool, 2), 1, start(Op::Phi, 4), 1, 2, 2}), 7, "lacks an operand");
}

TEST(Reader, RefusesWrongIds) {
  expect_error(raw({start(Op::TypeVoid, 2), 0}), 5, "has id 0");
  expect_error(raw({start(Op::TypeVoid, 2), 10}), 5, "has id 10");
  expect_error(raw({start(Op::TypeRuntimeArray, 3), 1, 10}), 5, "has id 10");
  expect_error(raw({start(Op::TypeVoid, 2), 1, start(Op::TypeBool, 2), 1}), 7, "id 1 a second time");
  expect_error(raw({start(Op::TypeRuntimeArray, 3), 1, 2}), 5, "id 2, which is never defined");
  expect_error(raw({start(Op::Undef, 3), 1, 2}), 5, "id 1, which is never defined");
}

TEST(Reader, RefusesALabelAsAValueOrAType) {
  const std::string block = std::string(kOpenFunction) + "%4 = OpLabel ";
  expect_error(assemble(block + "OpReturnValue %4  OpFunctionEnd"), 17, "id 4, which is a label");
  expect_error(assemble(block + "%5 = OpUndef %4  OpReturn  OpFunctionEnd"), 17, "id 4, which is a label");
  EXPECT_TRUE(read(assemble("OpName %4 \"loop\" " + block + "OpBranch %4  OpFunctionEnd")).module);
}

TEST(Reader, RefusesAWrongLayout) {
  const std::string open = kOpenFunction;
  expect_error(assemble("%1 = OpTypeVoid  OpCapability Shader"), 7, "earlier section");
  expect_error(assemble("%1 = OpLabel"), 5, "in no function");
  expect_error(assemble("OpFunctionEnd"), 5, "in no function");
  expect_error(assemble(open), 15, "ends inside a function");
  expect_error(assemble(open + "OpReturn"), 15, "in no block");
  expect_error(assemble(open + "OpCapability Shader"), 15, "before the functions");
  expect_error(assemble(open + "%4 = OpFunction %1 None %2"), 15, "inside another");
  expect_error(assemble(open + "%4 = OpLabel  OpFunctionEnd"), 17, "no terminator");
  expect_error(assemble(open + "%4 = OpLabel  %5 = OpFunctionParameter %1"), 17, "not at the start");
}

TEST(Reader, ADamagedModuleIsRefusedOrKeptWhole) {
  const std::vector<Word> words = assemble(kProgram);
  const auto check = [](const std::vector<Word>& damaged) {
    ReadResult result = read(damaged);
    if (!result.module) {
      EXPECT_LE(result.error.offset, damaged.size());
      return;
    }
    EXPECT_EQ(write(*result.module), damaged);
    declare(*result.module, requirements_of(*result.module));
    EXPECT_TRUE(result.module->has(Capability::Shader));
  };
  for (size_t at = 0; at < words.size(); ++at) {
    check(std::vector<Word>(words.data(), words.data() + at));
    for (const Word flipped : {0x1U, 0x8U, 0x40U, 0x10000U, 0x80000000U}) {
      std::vector<Word> damaged = words;
      damaged[at] ^= flipped;
      check(damaged);
    }
  }
}

}  // namespace
}  // namespace glslx::spirv
