#include <cstdlib>
#include <set>

#include "gtests/golden/generated.h"
#include "gtests/golden/verdict.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;

/// True under the target update-goldens.
bool is_updating() { return std::getenv("GLSLANG_EXT_UPDATE_GOLDENS") != nullptr; }

fs::path results_folder() { return fs::path(kTestDir) / "baseResults"; }

void expect_result(const std::string& name, const std::string& actual) {
  const fs::path result = results_folder() / name;
  if (is_updating()) write_file(result, actual);
  ASSERT_TRUE(fs::exists(result)) << "build the target update-goldens to write " << result;
  EXPECT_EQ(read_file(result), actual) << "if the change is right, build the target update-goldens";
}

using Golden = testing::TestWithParam<std::string>;

TEST_P(Golden, Matches) {
  const ShaderFile shader(GetParam());
  const Compiled compiled = shader.compile();
  ASSERT_EQ(verdict_fault(shader, compiled), "") << compiled.messages;
  ASSERT_EQ(reports_fault(shader, shader.library_job().compile(glslang_ext::compile).diagnostics), "")
      << compiled.messages;
  expect_result(GetParam() + ".out", compiled.messages + (compiled.module ? disassemble(*compiled.module) : ""));
}

INSTANTIATE_TEST_SUITE_P(, Golden, testing::ValuesIn(golden_shaders()), shader_test_name);

TEST(GeneratedSources, Match) {
  std::string messages;
  for (const GeneratedSource& source : generated_sources()) {
    const std::vector<glslang_ext::Diagnostic> diagnostics = source.compile().diagnostics;
    const std::string text = format_diagnostics(diagnostics, glslang_ext::MessageStyle::Glslang);
    ASSERT_EQ(diagnostics.size(), source.count) << source.diagnostic << "\n" << text;
    ASSERT_EQ(diagnostics.back().name, source.diagnostic) << text;
    messages += text + "\n";
  }
  expect_result("generated-sources.txt", messages);
}

struct Row {
  std::string_view name;
  std::string_view text;
  bool is_note;
};

constexpr Row kRows[] = {
#define ERROR(name, text) {#name, text, false},
#define WARNING ERROR
#define LINT ERROR
#define NOTE(name, text) {#name, text, true},
#include "glslang-ext/base/diagnostics.def"
};

/// Matches a row's text with any arguments.
Pattern pattern_of(std::string_view text) {
  std::string expression(text);
  for (char digit = '0'; digit <= '9'; ++digit) {
    const std::string placeholder{'{', digit, '}'};
    for (size_t at = 0; (at = expression.find(placeholder)) != std::string::npos;) {
      expression.replace(at, placeholder.size(), R"(\E.+\Q)");
    }
  }
  return Pattern(R"(^\Q)" + expression + R"(\E$)");
}

TEST(Diagnostics, EachHasAGolden) {
  std::set<std::string, std::less<>> names;
  std::string notes;
  // `GeneratedSources.Match` shows that each gives the diagnostic that it names.
  for (const GeneratedSource& source : generated_sources()) names.insert(source.diagnostic);
  for (const std::string& shader : golden_shaders()) {
    for (const auto& diagnostic : ShaderFile(shader).library_job().compile(glslang_ext::compile).diagnostics) {
      names.insert(diagnostic.name);
      for (const glslang_ext::Note& note : diagnostic.notes) notes += note.message + "\n";
    }
  }
  for (const Row& row : kRows) {
    const bool is_shown = row.is_note ? pattern_of(row.text).found_in(notes) : names.contains(row.name);
    EXPECT_TRUE(is_shown) << "no golden test shows " << row.name << ": " << row.text;
  }
}

TEST(BaseResults, EachHasAShader) {
  for (const fs::path& result : files_in(results_folder(), ".out")) {
    const bool has_shader = fs::exists(kTestDir / result.stem());
    EXPECT_TRUE(has_shader || (is_updating() && fs::remove(result))) << result;
  }
}

}  // namespace
}  // namespace glslx::test
