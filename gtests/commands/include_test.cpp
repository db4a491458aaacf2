#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Includes = CommandTest;
using Depfiles = CommandTest;

TEST_F(Includes, QuotesLookBesideTheIncluderAndBracketsDoNot) {
  add("src/main.comp", shader_with("#include \"a.h\"\n#include <b.h>\n#include \"c.h\""));
  for (const char* name : {"src/a.h", "src/b.h", "one/a.h", "one/b.h", "two/b.h", "two/c.h", "c.h"}) add(name, "\n");
  const std::string files = ": src/main.comp src/a.h one/b.h two/c.h\n";

  EXPECT_EQ(glslc("-M src/main.comp -Ione/ -I two").out, "main.comp.spv" + files);
  ASSERT_THAT(glslang("-V src/main.comp -Ione/ -Itwo --depfile out.d"), Succeeded());
  EXPECT_EQ(read("out.d"), "comp.spv" + files);
}

TEST_F(Includes, OnlyGlslangLooksBesideOuterIncluders) {
  add("src/main.comp", shader_with("#include <outer.h>"));
  add("lib/outer.h", "#include \"inner.h\"\n");
  add("src/inner.h", "int from_src;\n");
  add("other/inner.h", "int from_other;\n");
  EXPECT_THAT(glslang("-E src/main.comp -Ilib -Iother").out, HasSubstr("from_src"));
  EXPECT_THAT(glslc("-E src/main.comp -Ilib -Iother").out, HasSubstr("from_other"));
}

TEST_F(Includes, AFinishedIncludeNoLongerLendsItsFolder) {
  add("main.comp", shader_with("#include \"lib/first.h\"\n#include \"second.h\""));
  add("lib/first.h", "\n");
  add("lib/second.h", "\n");
  EXPECT_THAT(glslang("-V main.comp"), FailedWith(2, "ERROR: main.comp:4: "));
}

TEST_F(Includes, OnlyGlslcNeedsNoExtensionLine) {
  add("main.comp", "#version 450\n#include \"body.h\"\n");
  add("body.h", "void main() {}\n");
  EXPECT_THAT(glslc("main.comp"), SucceededSilently());
  EXPECT_THAT(glslang("-V main.comp"), FailedWith(2, "GL_GOOGLE_include_directive"));
}

TEST_F(Includes, TakesAbsolutePathsAndSkipsFoldersOfTheSameName) {
  add("src/main.comp", shader_with("#include \"" + path("far.h").string() + "\"\n#include \"name\""));
  add("far.h", "");
  add("src/name/file", "");
  add("lib/name", "int found;\n");
  EXPECT_THAT(glslc("-E src/main.comp -Ilib").out, HasSubstr("found"));
}

TEST_F(Includes, PragmaOnceHoldsForAnotherSpellingOfThePath) {
  add("main.comp", shader_with("#include \"once.h\"\n#include \"lib/up.h\""));
  add("once.h", "#pragma once\nint declared;\n");
  add("lib/up.h", "#include \"../once.h\"\n");
  EXPECT_THAT(glslc("main.comp -MD -MF out.d -MT all"), SucceededSilently());
  EXPECT_EQ(read("out.d"), "all: main.comp once.h lib/up.h\n");
}

TEST_F(Includes, ALinkedHeaderFindsItsIncludesBesideTheLink) {
  add("main.comp", shader_with("#include \"one/shared.h\"\n#include \"two/shared.h\""));
  add("one/shared.h", "#include \"local.h\"\n");
  add("one/local.h", "int first;\n");
  add("two/local.h", "int second;\n");
  std::filesystem::create_hard_link(path("one/shared.h"), path("two/shared.h"));
  EXPECT_THAT(glslc("-E main.comp").out, HasSubstr("second"));
}

TEST_F(Depfiles, MdNamesTheFileAndTargetAfterTheOutput) {
  ASSERT_THAT(glslc("-MD good.comp -o ./out.spv"), SucceededSilently());
  EXPECT_EQ(read("out.spv.d"), "./out.spv: good.comp\n");
  ASSERT_THAT(glslc("-MD -S good.comp"), SucceededSilently());
  EXPECT_EQ(read("good.comp.spvasm.d"), "good.comp.spvasm: good.comp\n");
  ASSERT_THAT(glslc("-MD -c -w good.comp warns.comp"), SucceededSilently());
  EXPECT_EQ(read("warns.comp.spv.d"), "warns.comp.spv: warns.comp\n");
}

TEST_F(Depfiles, MOnlyPreprocessesAndDoesNotWarn) {
  const ProcessResult result = glslc("-M wrong.comp warns.comp");
  EXPECT_EQ(result.out, "wrong.comp.spv: wrong.comp\nwarns.comp.spv: warns.comp\n");
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(Depfiles, MWritesToTheFileOfMfOrO) {
  EXPECT_THAT(glslc("-M good.comp -o first.d"), SucceededSilently());
  EXPECT_THAT(glslc("-MM good.comp -MF second.d -MT '$(OUT) all'"), SucceededSilently());
  EXPECT_THAT(new_files(), ElementsAre("first.d", "second.d"));
  EXPECT_EQ(read("first.d"), "good.comp.spv: good.comp\n");
  EXPECT_EQ(read("second.d"), "$(OUT) all: good.comp\n");
}

TEST_F(Depfiles, EscapesWhatMakeWouldMisread) {
  add("my shader.comp", shader_with("#include \"a b#c$d.h\""));
  add("a b#c$d.h", "\n");
  const std::string rule = "out\\ 1.spv: my\\ shader.comp a\\ b\\#c$$d.h\n";
  ASSERT_THAT(glslc("'my shader.comp' -o 'out 1.spv' -MD -MF glslc.d"), Succeeded());
  EXPECT_EQ(read("glslc.d"), rule);
  ASSERT_THAT(glslang("-V 'my shader.comp' -o 'out 1.spv' --depfile glslang.d"), Succeeded());
  EXPECT_EQ(read("glslang.d"), rule);
}

TEST_F(Depfiles, EscapesColonsAndBackslashes) {
  SKIP_ON_WINDOWS("no name has a colon or a backslash");
  add("main.comp", shader_with("#include \"a:b\"\n#include \"c\\#d\""));
  add("a:b", "\n");
  add("c\\#d", "\n");
  EXPECT_EQ(glslc("-M -MT all main.comp").out, "all: main.comp a\\:b c\\\\\\#d\n");
}

TEST_F(Includes, AnIncludeWithoutEndIsAnError) {
  SKIP_ON_WINDOWS("it needs /dev/zero");
  EXPECT_THAT(glslc("-M -", shader_with("#include \"/dev/zero\"")), FailedWith(1, "more than 32 MB"));
}

TEST_F(Depfiles, StandardInputIsNoDependency) {
  add("a.h", "\n");
  EXPECT_EQ(glslc("-M -MT all -", shader_with("#include \"a.h\"")).out, "all: a.h\n");
}

}  // namespace
}  // namespace glslx::test
