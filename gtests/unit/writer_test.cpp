#include "SPIRV/module/writer.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "gtests/unit/module_assembly.h"

namespace glslx::spirv {
namespace {

using testing::ElementsAre;

TEST(Writer, PutsSectionsInOrderWhateverWasMadeFirst) {
  Module module(0x10500);
  const ResultId type = module.new_id();
  module.append(Section::Globals, Op::TypeBool, 0, type, {});
  module.append(Section::Globals, Op::ConstantTrue, type, module.new_id(), {});
  module.require(Capability::Shader);
  EXPECT_THAT(write(module), ElementsAre(0x07230203, 0x10500, 0, 3, 0, 0x20011, 1, 0x20014, 1, 0x30029, 1, 2));
}

/// A module that is assembled and then given source locations: 100 times the file plus the line.
class WriterLines : public testing::Test {
 protected:
  static std::string program(const std::string& body) {
    return R"(
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %8 "main"
      OpExecutionMode %8 LocalSize 1 1 1
      %1 = OpString "a.comp"
      %2 = OpString "b.comp"
      %3 = OpTypeVoid
      %4 = OpTypeFunction %3
      %5 = OpTypeBool
      %6 = OpConstantTrue %5
      %7 = OpTypePointer Function %5
      %8 = OpFunction %3 None %4
      %9 = OpLabel )" +
           body + " OpFunctionEnd";
  }

  static void expect_lines(const std::string& body, const std::vector<uint32_t>& locations,
                           const std::string& expected) {
    Module module = assemble_module(program(body));
    size_t next = 0;
    const auto locate = [&](std::vector<InstId>& instructions) {
      for (InstId& id : instructions) {
        const Instruction inst = module[id];
        id = module.create(inst.opcode, inst.type, inst.result, Words(module.operands(inst)), {locations.at(next++)});
      }
    };
    locate(module.functions()[0].variables);
    for (Block& block : module.functions()[0].blocks) locate(block.instructions);

    const LineTable lines = [](SourceLoc loc) { return Line{loc.offset / 100, loc.offset % 100, 7}; };
    EXPECT_EQ(write(module, &lines), assemble(program(expected)));
    EXPECT_EQ(vulkan_objection(write(module, &lines)), "");
    EXPECT_EQ(write(module), assemble(program(body)));
  }
};

TEST_F(WriterLines, MarksEachChangeOfLineOrFile) {
  expect_lines("%10 = OpVariable %7 Function  OpStore %10 %6  OpStore %10 %6  OpStore %10 %6  OpStore %10 %6  OpReturn",
               {103, 103, 104, 0, 104, 204}, R"(
    OpLine %1 3 7  %10 = OpVariable %7 Function  OpStore %10 %6
    OpLine %1 4 7  OpStore %10 %6  OpStore %10 %6  OpStore %10 %6
    OpLine %2 4 7  OpReturn)");
}

TEST_F(WriterLines, StartsAgainInEachBlockButSparesMergesAndPhis) {
  expect_lines(R"(
    OpSelectionMerge %11 None  OpBranchConditional %6 %10 %11
    %10 = OpLabel  OpBranch %11
    %11 = OpLabel  %12 = OpPhi %5 %6 %9 %6 %10  OpReturn)",
               {103, 104, 103, 105, 105}, R"(
    OpLine %1 3 7  OpSelectionMerge %11 None  OpBranchConditional %6 %10 %11
    %10 = OpLabel  OpLine %1 3 7  OpBranch %11
    %11 = OpLabel  %12 = OpPhi %5 %6 %9 %6 %10  OpLine %1 5 7  OpReturn)");
}

}  // namespace
}  // namespace glslx::spirv
