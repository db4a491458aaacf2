// What only the Windows commands do. The preset `windows` runs these under wine.

#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::string_view kFound = "layout(constant_id = 1) const int found = 1;\n";

class WindowsCommands : public CommandTest {
 protected:
  void SetUp() override {
    ASSERT_TRUE(is_windows());
    add("Übung 行列/größe.comp", shader_with(R"(#include "sub 🙂\données.h")"));
    add("Übung 行列/sub 🙂/données.h", "#pragma once\n#include \"next.h\"\n");
    add("Übung 行列/sub 🙂/next.h", kFound);
    add("a.frag.hlsl", "float4 main() : SV_Target { return 1; }");
  }

  /// Wine's drive Z: is the root.
  std::string on_drive(const std::string& name) const {
    std::string text = "Z:" + path(name).string();
    std::ranges::replace(text, '/', '\\');
    return text;
  }

  /// Adds NAME.exe, which runs a shell script.
  void add_program(const std::string& name, const std::string& script) {
    add(name, "#!/bin/sh\n" + script + "\n");
    fs::permissions(path(name), fs::perms::owner_all);
    add(name + ".exe", read_file(windows_build() + "/wine/tools/spirv-val.exe"));
  }

  /// Wine puts WINEPATH before the system's folders in PATH.
  ProcessResult with_path(const std::string& folders, std::vector<std::string> command,
                          const std::string& input = {}) const {
    return run_process(std::move(command),
                       {.directory = path(""), .input = input, .environment = {{"WINEPATH", folders}}});
  }
};

TEST_F(WindowsCommands, TakeEverySpellingOfAPath) {
  const std::string name = "Übung 行列/größe.comp";
  const ProcessResult expected = glslc("'" + name + "' -o -");
  ASSERT_THAT(disassemble(to_words(expected.out)), HasSubstr("%found"));
  for (const std::string& input : {std::string(R"(.\Übung 行列\größe.comp)"), std::string(R"(Z:Übung 行列\größe.comp)"),
                                   std::string(R"(üBUNG 行列\Größe.comp)"), on_drive(name), on_drive(name).substr(2),
                                   "Z:" + path(name).string(), R"(\\?\)" + on_drive(name)}) {
    ASSERT_THAT(glslc("'" + input + "' -o '" + on_drive("Übung 行列/résultat.spv") + "'"), SucceededSilently())
        << input;
    EXPECT_EQ(read("Übung 行列/résultat.spv"), expected.out) << input;
    fs::remove(path("Übung 行列/résultat.spv"));
  }
}

TEST_F(WindowsCommands, NameOutputsAndStagesAfterTheFileAlone) {
  add("v1.frag/plain", shader());
  EXPECT_THAT(glslc(R"('v1.frag\plain')"), FailedWith(1, "the name gives no stage"));
  EXPECT_THAT(glslc(R"(-c 'Übung 行列\größe.comp' Z:good.comp)"), SucceededSilently());
  EXPECT_THAT(new_files(), ElementsAre("good.comp.spv", "größe.comp.spv"));
}

TEST_F(WindowsCommands, FindIncludesOnDrivesAndOnceInAnyCase) {
  add("main.comp",
      shader_with("#include \"" + on_drive("Übung 行列/sub 🙂/données.h") + "\"\n#include <DONNÉES.H>"));
  for (const char* ending : {"", "\\"}) {
    EXPECT_THAT(glslc("main.comp '-I" + on_drive("Übung 行列/sub 🙂") + ending + "'"), SucceededSilently());
    EXPECT_THAT(assembly("a.spv"), HasSubstr("%found"));
  }
}

TEST_F(WindowsCommands, WriteDepfilesThatKeepDrivesAndBackslashes) {
  ASSERT_THAT(glslc("'" + on_drive("Übung 行列/größe.comp") + R"(' -o 'Z:.\out 1.spv' -MD)"), SucceededSilently());
  const std::string folder = on_drive("") + R"(Übung\ 行列\)";
  EXPECT_EQ(read("out 1.spv.d"), R"(Z:.\out\ 1.spv: )" + folder + "größe.comp " + folder + R"(sub\ 🙂\données.h )" +
                                     folder + R"(sub\ 🙂\next.h)" + "\n");
}

TEST_F(WindowsCommands, ReadBackslashesInJobListsAsPartsOfPaths) {
  add("Übung 行列/jobs é.txt",
      "\xEF\xBB\xBF\"" + on_drive("Übung 行列/größe.comp") +
          "\" -o .\\1.spv -I sub\\\r\n.\\good.comp -I \"sub\\\" \\\r\n  -o 'Übung 行列\\2.spv'");
  ASSERT_THAT(glslc(R"(--batch 'Übung 行列\jobs é.txt' -j 2)"), SucceededSilently());
  EXPECT_THAT(assembly("1.spv"), HasSubstr("%found"));
  EXPECT_THAT(assembly("Übung 行列/2.spv"), HasSubstr("%twice"));
}

TEST_F(WindowsCommands, TakePathsLongerThan260Characters) {
  const std::string folder = std::string(200, 'a') + "/" + std::string(200, 'b') + "/";
  add(folder + "main.comp", shader_with("#include \"../x.h\""));
  add(folder + "../x.h", kFound);
  ASSERT_THAT(glslc(folder + "main.comp -o " + folder + "out.spv"), SucceededSilently());
  EXPECT_THAT(assembly(folder + "out.spv"), HasSubstr("%found"));
}

TEST_F(WindowsCommands, KeepTheStandardStreamsBinary) {
  // In text mode, 0x1A ends the input and 0x0A gains a carriage return.
  add("bytes.comp", shader("v[0] = 0x0A0D1A0A; // \x1A"));
  const ProcessResult result = glslc("-fshader-stage=comp - -o -", read("bytes.comp"));
  EXPECT_THAT(disassemble(to_words(result.out)), HasSubstr(std::to_string(0x0A0D1A0A)));
  const ProcessResult converted =
      run_process({kSpirvMatrix, "convert", "--to", "khr", "-", "-o", "-"}, {.input = result.out});
  EXPECT_THAT(disassemble(to_words(converted.out)), HasSubstr(std::to_string(0x0A0D1A0A)));
  EXPECT_THAT(glslc("wrong.comp").err, AllOf(HasSubstr("error"), Not(HasSubstr("\r"))));
}

TEST_F(WindowsCommands, GuardFilesWhateverTheirCase) {
  EXPECT_THAT(glslc(R"(good.comp -o '.\GOOD.comp')"), FailedWith(1, "also an input"));
  EXPECT_THAT(glslc(R"(good.comp -o out.spv -MD -MF '.\OUT.SPV')"), FailedWith(1, "two outputs have this path"));
  EXPECT_THAT(glslc("good.comp -o 'a?b'"), FailedWith(1, "cannot write output file: 'a?b'"));
  EXPECT_THAT(glslc("good.comp -o NUL -MD -MF nul"), SucceededSilently());
  EXPECT_THAT(new_files(), IsEmpty());
}

TEST_F(WindowsCommands, LeaveNoTemporaryFileWhenEndedByForce) {
  // Nobody reads the full pipe, so glslc waits with the text in a temporary file.
  add("long.comp", shader(std::string(200'000, ';')));
  EXPECT_THAT(shell(R"(mkfifo pipe; exec 3<>pipe
                       "$GLSLC" -E long.comp -MD -MF out.d >pipe &
                       until ls -A | grep '^\.glslang-ext-' || ! kill -0 $!; do sleep 0.05; done
                       sleep 1; kill -KILL $!
                       for attempt in $(seq 200); do ls -A | grep -q '^\.glslang-ext-' && sleep 0.05; done)")
                  .out,
              HasSubstr(".glslang-ext-"));
  EXPECT_THAT(new_files(), ElementsAre("pipe"));
}

TEST_F(WindowsCommands, HandOffEveryArgumentAsItWasAndWait) {
  add_program("my spy é/glslc", R"(sleep 0.2; printf '[%s]' "$@"; echo said >&2; exit 7)");
  std::vector<std::string> command{kGlslc, "-Wall"};
  std::string expected;
  for (const char* word : {"a.frag.hlsl", "-DA=b c", R"(-DB="x y")", R"(-Ia b\)", R"(-DC=\\")", R"(-Ia\\b\\)",
                           "-DD=行列\t%PATH%&^|*", "-o", ""}) {
    command.emplace_back(word);
    expected += std::string("[") + word + "]";
  }
  const ProcessResult result = with_path(R"(none;")" + on_drive("my spy é") + R"(\")", command);
  EXPECT_EQ(result.out, expected);
  EXPECT_THAT(result, FailedWith(7, "said"));
}

TEST_F(WindowsCommands, HandOffAStreamThatWasAlreadyRead) {
  const std::string text = "#version 300 es\r\nint version = __VERSION__; // \x1A\n";
  add_program("spy/glslang", "cat");
  EXPECT_EQ(with_path("spy", {kGlslangValidator, "-E", "--stdin", "-S", "frag"}, text).out, text);
  EXPECT_THAT(with_path("spy", {kGlslangValidator, "-V", "a.frag.hlsl", "-o", "-"}),
              FailedWith(2, "writing to standard output rules out upstream"));
}

TEST_F(WindowsCommands, HandOffPastTheirOwnCopiesAlsoInABatch) {
  const std::string ours = "Z:" + windows_build() + "/bin";
  EXPECT_THAT(with_path(ours, {kGlslangValidator, "-V", "a.frag.hlsl"}), FailedWith(2, "is not installed"));
  add_program("upstream/glslc", std::string("exec '") + kUpstreamGlslc + R"(' "$@")");
  add("GLSLC.EXE", read_file(windows_build() + "/bin/glslc.exe"));
  EXPECT_THAT(with_path(ours + ";.;upstream", {kGlslc, "--batch", "-"},
                        "-fshader-stage=frag a.frag.hlsl -o 'the result.spv'\ngood.comp"),
              SucceededSilently());
  EXPECT_THAT(assembly("the result.spv"), HasSubstr("OpSource HLSL"));
}

TEST_F(WindowsCommands, SayWhichProgramOfSpirvToolsIsMissing) {
  ASSERT_THAT(with_path("none", {kGlslc, "-O", "good.comp"}), SucceededSilently());
  EXPECT_THAT(with_path("none", {kGlslc, "-S", "good.comp"}), FailedWith(1, "spirv-dis is not installed"));
  EXPECT_THAT(with_path("none", {kGlslangValidator, "-V", "--spirv-val", "good.comp"}),
              FailedWith(2, "spirv-val is not installed"));
  EXPECT_THAT(with_path("none", {kSpirvMatrix, "as", "-", "-o", "b.spv"}), FailedWith(1, "spirv-as is not installed"));
  for (const char* subcommand : {"verify", "info"})
    EXPECT_THAT(with_path("none", {kSpirvMatrix, subcommand, on_drive("a.spv")}), Succeeded()) << subcommand;
  EXPECT_THAT(new_files(), ElementsAre("a.spv"));
}

TEST_F(WindowsCommands, AskTheVulkanLoaderForADevice) {
  // Wine has the loader, but without a display it has no driver.
  EXPECT_THAT(run_process({kSpirvMatrix, "device"}), FailedWith(1, "Vulkan finds no device"));
}

TEST_F(WindowsCommands, ReadAssemblyThatWasWrittenInTextMode) {
  add_program("tools/spirv-dis", std::string("'") + kSpirvToolsDir + R"(/spirv-dis' "$@" | sed 's/$/\r/')");
  EXPECT_THAT(with_path("tools", {kGlslc, "-S", "good.comp", "-o", "-"}).out,
              AllOf(HasSubstr("OpReturn\n"), Not(HasSubstr("\r"))));
}

}  // namespace
}  // namespace glslx::test
