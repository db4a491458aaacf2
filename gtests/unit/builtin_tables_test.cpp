#include <gtest/gtest.h>

#include "glslang-ext/builtins/function.h"
#include "glslang-ext/builtins/variable.h"

namespace glslx {
namespace {

TEST(BuiltinTables, AFunctionIsFoundOnlyInItsStages) {
  EXPECT_EQ(find_builtin_functions("barrier", Stage::Compute).size(), 1U);
  EXPECT_EQ(find_builtin_functions("barrier", Stage::TessellationControl).size(), 1U);
  EXPECT_TRUE(find_builtin_functions("barrier", Stage::Fragment).empty());
  EXPECT_TRUE(find_builtin_functions("groupMemoryBarrier", Stage::TessellationControl).empty());
  EXPECT_EQ(find_builtin_functions("memoryBarrierImage", Stage::Fragment).size(), 1U);
}

TEST(BuiltinTables, AVariableIsFoundOnlyInItsStages) {
  EXPECT_TRUE(find_builtin_variable("gl_WorkGroupSize", Stage::Mesh));
  EXPECT_FALSE(find_builtin_variable("gl_WorkGroupSize", Stage::Vertex));
  EXPECT_FALSE(find_builtin_variable("gl_SubgroupID", Stage::Fragment));
  EXPECT_TRUE(find_builtin_variable("gl_SubgroupSize", Stage::Fragment));
  EXPECT_EQ(builtin_variable(find_builtin_variable("gl_WorkGroupID", kAllStages)).stages, kWorkgroupStages);
}

TEST(BuiltinTables, NoTwoVariablesOfAStageShareAName) {
  for (uint32_t index = 0; index < builtin_variable_count(); ++index) {
    const BuiltinVariable& row = builtin_variable(BuiltinVariableId(index));
    // A member of gl_in alone may have the name of an output, which is the one that is found.
    const bool is_named = !row.traits.has(BuiltinTrait::OnlyIn);
    EXPECT_EQ(find_builtin_variable(row.name, row.stages).index == index, is_named) << row.name;
  }
}

}  // namespace
}  // namespace glslx
