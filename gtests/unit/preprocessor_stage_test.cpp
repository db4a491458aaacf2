#include <gtest/gtest.h>

#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

/// The pragma's name and, after a colon, its stage.
std::string stage_pragma_of(const Preprocessed& preprocessed) {
  const std::optional<StagePragma>& pragma = preprocessed.shader.stage_pragma;
  if (!pragma) return "none";
  return pragma->name + ":" + (pragma->stage ? info(*pragma->stage).file_ending : "");
}

TEST(PreprocessorStage, PredefinesTheMacroOfItsStageOnly) {
  const std::string both = "GL_COMPUTE_SHADER GL_FRAGMENT_SHADER";
  EXPECT_EQ(expand(both), "1 GL_FRAGMENT_SHADER");
  EXPECT_EQ(expand(both, {.stage = Stage::Fragment}), "GL_COMPUTE_SHADER 1");
}

TEST(PreprocessorStage, ReadsThePragmaAsWritten) {
  EXPECT_EQ(stage_pragma_of(run("#pragma shader_stage(compute)")), "compute:comp");
  EXPECT_EQ(stage_pragma_of(run("# pragma shader_stage ( /* c */ frag ) more")), "frag:frag");
  EXPECT_EQ(stage_pragma_of(run("#pragma shader_stage(vertex")), "vertex:vert");
  EXPECT_EQ(stage_pragma_of(run("#pragma shader_stage(any-hit shader)")), "any-hit:");
  EXPECT_EQ(stage_pragma_of(run("#define S vertex\n#pragma shader_stage(S)")), "S:");
  EXPECT_EQ(stage_pragma_of(run("#pragma shader_stage()")), ":");
  EXPECT_EQ(stage_pragma_of(run("#pragma shader_stage vertex")), "none");

  const Preprocessed unknown = run("\n#pragma shader_stage(any-hit)\nx");
  EXPECT_EQ(unknown.result(), "x");
  const SourceRange range = unknown.shader.stage_pragma.value().range;
  EXPECT_EQ(unknown.line_of(range.begin), "main:3");
  EXPECT_EQ(range.end.offset - range.begin.offset, 7U);
}

TEST(PreprocessorStage, TheFirstActivePragmaCounts) {
  const std::string text =
      "#version 460\n#if 0\n#pragma shader_stage(vertex)\n#endif\n#include \"a\"\n#pragma shader_stage(compute)\n";
  const Setting setting{.files = {{"a", "#pragma shader_stage(fragment)\n"}}};
  EXPECT_EQ(stage_pragma_of(Preprocessed({text}, setting)), "fragment:frag");
  EXPECT_EQ(stage_pragma_of(Preprocessed({text}, setting, Preprocessed::Text)), "fragment:frag");
}

}  // namespace
}  // namespace glslx::preprocessor_test
