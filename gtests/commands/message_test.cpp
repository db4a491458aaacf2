#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Messages : public CommandTest {
 protected:
  /// What glslc shows on a terminal for wrong.comp.
  std::string on_terminal(const std::string& environment) const {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    EXPECT_TRUE(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    shell(environment + " \"$GLSLC\" --no-fallback wrong.comp 2>" + ptsname(terminal));

    std::string text;
    std::array<char, 1024> buffer{};
    for (ssize_t count = 0; (count = ::read(terminal, buffer.data(), buffer.size())) > 0;) {
      text.append(buffer.data(), count);
    }
    close(terminal);
    return text;
  }
};

TEST_F(Messages, AreColouredOnlyOnATerminalThatWantsIt) {
  SKIP_ON_WINDOWS("wine's console adds escape sequences of its own");
  const auto plain = AllOf(HasSubstr("error"), Not(HasSubstr("\x1b[")));
  EXPECT_THAT(on_terminal("NO_COLOR= TERM=xterm"), HasSubstr("\x1b["));
  EXPECT_THAT(on_terminal("NO_COLOR=1 TERM=xterm"), plain);
  EXPECT_THAT(on_terminal("NO_COLOR= TERM=dumb"), plain);
  EXPECT_THAT(shell("NO_COLOR= TERM=xterm \"$GLSLC\" --no-fallback wrong.comp").err, plain);
}

TEST_F(Messages, PermissiveMakesAWarningInEachCommandAndInOneJobOfABatch) {
  add("a.comp",
      "#version 450\nlayout(binding = 0) writeonly buffer B { int v[]; };\nvoid main() { v[0] = abs(v[1]); }\n");
  EXPECT_THAT(glslc("a.comp"), FailedWith(1, "-fpermissive"));
  EXPECT_THAT(glslc("a.comp -fpermissive -o 1"), FailedWith(0, "a.comp:3: warning: "));
  EXPECT_THAT(glslang("-V a.comp -fpermissive -o 2"), FailedWith(0, "WARNING: a.comp:3: "));
  EXPECT_THAT(glslc("--batch - -fpermissive", "a.comp -o 3"), Succeeded());
  EXPECT_THAT(glslc("--batch -", "a.comp -fpermissive -o 4\na.comp -o 5"), FailedWith(1, "-:2: note"));
  ASSERT_THAT(new_files(), testing::ElementsAre("1", "2", "3", "4"));
  for (const char* name : {"2", "3", "4"}) EXPECT_EQ(assembly(name), assembly("1"));
}

TEST_F(Messages, JsonIsAllThatEitherCommandPrints) {
  const ProcessResult result = glslang("-V wrong.comp --diagnostics-format=json");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, AllOf(StartsWith(R"([{"severity":"error","name":")"), EndsWith("}]\n")));
  EXPECT_THAT(result.err, HasSubstr(R"("location":{"file":"wrong.comp","line":5,"column":8,"length":7,)"
                                    R"("line_text":"v[0] = missing;"},"notes":[)"));
  EXPECT_EQ(glslc("wrong.comp --diagnostics-format=json").err, result.err);
}

TEST_F(Messages, JsonIsAnEmptyArrayForACleanShader) {
  const ProcessResult result = glslang("-V good.comp --diagnostics-format=json");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "[]\n");
}

TEST_F(Messages, JsonHoldsEveryInputAndTheFaultsOfTheCommand) {
  EXPECT_THAT(
      glslc("-c warns.comp absent.comp --diagnostics-format=json").err,
      AllOf(StartsWith(R"([{"severity":"warning")"), HasSubstr(R"(},{"severity":"error","name":"UnreadableInput")")));
}

constexpr const char* kInvalidInstruction = R"(#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 128) float integer_add(float a, float b);
float sum = integer_add(1, 2);)";

TEST_F(Messages, EachFaultHasItsNameInJsonAndInTheManual) {
  SKIP_ON_WINDOWS("it needs ulimit");
  if (!kSanitizers.empty()) GTEST_SKIP() << "the sanitizers cannot start under a limit on memory";
  add("a.glsl", shader());
  add("gpu.json", R"({"subgroupSize": 8, "extension": []})");
  add("invalid.comp", shader_with(kInvalidInstruction));
  std::string json;
  for (const char* arguments :
       {"absent.comp", "good.comp -o absent/a.spv", "a.glsl", "a.hlsl", "good.comp --device gpu.json"}) {
    json += glslc(std::string("--diagnostics-format=json ") + arguments).err;
  }
  add("new.conf", "MaxSpeed 3");
  json += glslang("--diagnostics-format=json -V --spirv-val invalid.comp new.conf").err;
  json += shell("ulimit -v 30000; \"$GLSLC\" --diagnostics-format=json -fshader-stage=comp /dev/zero").err;
  const std::string manual = read_file(std::filesystem::path(kSourceDir) / "docs/commands.md");
#define FAULT(name)                                        \
  EXPECT_THAT(json, HasSubstr("\"name\":\"" #name "\",")); \
  EXPECT_THAT(manual, HasSubstr("`" #name "`"));
#include "StandAlone/faults.def"
#undef FAULT
}

TEST_F(Messages, AFaultThatTheValidatorCannotQuoteIsAnError) {
  SKIP_ON_WINDOWS("the validator is a program of its own there");
  if (!kSanitizers.empty()) GTEST_SKIP() << "the validator leaks its state here";
  add("invalid.comp", shader_with(kInvalidInstruction));
  for (const std::string step : {"--spirv-val", "-Os --spirv-opt"})
    EXPECT_THAT(glslang("-V -gV invalid.comp " + step), FailedWith(2, "the validator cannot describe the fault"));
}

TEST_F(Messages, JsonStaysValidForLatin1Source) {
  add("latin1.comp", shader("missing = 1; // \"caf\xe9\""));
  EXPECT_THAT(glslc("latin1.comp --diagnostics-format=json").err, HasSubstr("\\\"caf\xef\xbf\xbd\\\""));
}

}  // namespace
}  // namespace glslx::test
