// However an editor saved a shader, the commands make the same module of it.

#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

// `__LINE__` makes a miscounted line change the module.
constexpr std::string_view kMain = R"(#version 450
#extension GL_GOOGLE_include_directive : enable
#include "data.h"
// note
#define SUM(a, b) \
  ((a) + (b))
/* note
   note */
void main() { n = SUM(kLine, __LINE__); }
)";
constexpr std::string_view kHeader = R"(#ifndef DATA_H  // note
#define DATA_H
layout(binding = 0) buffer Data { int n; };
const int kLine = __LINE__ * 100;
#endif
)";

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result(text);
  for (size_t at = 0; (at = result.find(from, at)) != std::string::npos; at += to.size()) {
    result.replace(at, from.size(), to);
  }
  return result;
}

std::string with_mark(std::string_view text) { return "\xEF\xBB\xBF" + std::string(text); }

struct Saving {
  const char* name;
  std::string (*apply)(std::string_view);
};

constexpr Saving kSavings[] = {
    {"ByteOrderMark", with_mark},
    {"Crlf", [](std::string_view text) { return replaced(text, "\n", "\r\n"); }},
    {"Cr", [](std::string_view text) { return replaced(text, "\n", "\r"); }},
    {"NoFinalNewline", [](std::string_view text) { return std::string(text.substr(0, text.size() - 1)); }},
    {"Utf8Comments", [](std::string_view text) { return replaced(text, "note", "Größe × 行列 🙂"); }},
    {"Latin1Comments", [](std::string_view text) { return replaced(text, "note", "caf\xE9 \x85 \xFF"); }},
    {"Notepad",
     [](std::string_view text) { return with_mark(replaced(text.substr(0, text.size() - 1), "\n", "\r\n")); }},
};

class Encodings : public CommandTest {
 protected:
  Encodings() {
    add("clean/main.comp", kMain);
    add("clean/data.h", kHeader);
  }

  /// What both commands make of a shader, which they must accept in silence.
  std::string modules(const std::string& input, const std::string& standard_input = {}) const {
    const bool is_piped = !standard_input.empty();
    EXPECT_THAT(glslang("-V --quiet -o one.spv " + input + (is_piped ? " --stdin -S comp" : ""), standard_input),
                SucceededSilently());
    EXPECT_THAT(glslc("-o two.spv " + input + (is_piped ? " -fshader-stage=compute -" : ""), standard_input),
                SucceededSilently());
    return assembly("one.spv") + assembly("two.spv");
  }
};

class Savings : public Encodings, public testing::WithParamInterface<Saving> {};

TEST_P(Savings, GiveTheModuleOfTheCleanFiles) {
  const std::string clean = modules("clean/main.comp");
  ASSERT_THAT(clean, HasSubstr("%int 409\n"));
  add("saved/main.comp", GetParam().apply(kMain));
  add("saved/data.h", GetParam().apply(kHeader));
  EXPECT_EQ(modules("saved/main.comp"), clean);
  EXPECT_EQ(modules("-Isaved", GetParam().apply(kMain)), clean);
}

TEST_P(Savings, GiveTheMessagesOfTheCleanFile) {
  const std::string wrong = replaced(kMain, "kLine", "missing");
  add("clean/wrong.comp", wrong);
  const ProcessResult clean = glslc("clean/wrong.comp");
  ASSERT_THAT(clean, FailedWith(1, "clean/wrong.comp:9: error: "));
  add("clean/wrong.comp", GetParam().apply(wrong));
  EXPECT_EQ(glslc("clean/wrong.comp").err, clean.err);
}

TEST_P(Savings, GiveAValidModuleWithTheSourceInIt) {
  add("saved/main.comp", GetParam().apply(kMain));
  add("saved/data.h", GetParam().apply(kHeader));
  ASSERT_THAT(glslc("-g saved/main.comp"), SucceededSilently());
  EXPECT_THAT(assembly("a.spv"), HasSubstr("n = SUM(kLine, __LINE__);"));
}

INSTANTIATE_TEST_SUITE_P(, Savings, testing::ValuesIn(kSavings), [](const auto& saving) { return saving.param.name; });

TEST_F(Encodings, PathsMayHoldAnyCharacters) {
  add("Übung 行列/größe.comp", replaced(kMain, "data.h", "données.h"));
  add("Übung 行列/données.h", kHeader);
  EXPECT_EQ(modules("'Übung 行列/größe.comp'"), modules("clean/main.comp"));

  add("Übung 行列/données.h", "wrong;\n");
  EXPECT_THAT(glslc("'Übung 行列/größe.comp'"), FailedWith(1, "Übung 行列/données.h:1: error: "));
}

TEST_F(Encodings, Utf16IsNamedAsTheCause) {
  for (const bool is_big_endian : {false, true}) {
    for (const std::string_view mark : {"", is_big_endian ? "\xFE\xFF" : "\xFF\xFE"}) {
      std::string wide(mark);
      for (const char letter : kMain) wide += is_big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
      add("wide.comp", wide);
      add("includes.comp", shader_with("#include \"wide.comp\""));
      EXPECT_THAT(glslang("-V wide.comp"), FailedWith(2, "'wide.comp' is saved as UTF-16"));
      EXPECT_THAT(glslc("wide.comp"), FailedWith(1, "'wide.comp' is saved as UTF-16"));
      EXPECT_THAT(glslc("includes.comp"), FailedWith(1, "includes.comp:3: error: 'wide.comp' is saved as UTF-16"));
    }
  }
  EXPECT_THAT(new_files(), IsEmpty());
}

}  // namespace
}  // namespace glslx::test
