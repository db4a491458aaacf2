#include "api/analysis.h"

#include <gmock/gmock.h>
#include <algorithm>

#include "api/pipeline.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

using glslang_ext::Analysis;

TEST(Analysis, OutlivesItsArgumentsAndGivesAModuleMoreThanOnce) {
  constexpr std::string_view kText =
      "#version 450\n#include \"b\"\nlayout(binding = 0) buffer B { uint o; };\nvoid main() { o = twice(o) + ONE; }";
  const auto options_with = [](glslang_ext::DebugInfo debug_info) {
    glslang_ext::Options options;
    options.debug_info = debug_info;
    options.macros = {{"ONE", "1"}};
    options.include_without_extension = true;
    options.include = [](const glslang_ext::IncludeRequest&) {
      return glslang_ext::IncludedFile{"b", "uint twice(uint n) { return 2 * n; }"};
    };
    return options;
  };
  std::string name = "a.comp";
  std::string text(kText);
  const std::unique_ptr<const Analysis> analysis = analyse({{name, text}}, options_with(glslang_ext::DebugInfo::None));
  std::ranges::fill(name, '?');
  std::ranges::fill(text, '?');

  for (const auto debug_info :
       {glslang_ext::DebugInfo::Lines, glslang_ext::DebugInfo::DebuggerWithSource, glslang_ext::DebugInfo::Lines}) {
    const glslang_ext::Result result = generate(*analysis, options_with(debug_info));
    EXPECT_EQ(result.status, glslang_ext::Status::Success);
    EXPECT_EQ(result.words, compile({{"a.comp", kText}}, options_with(debug_info)).words);
  }
}

TEST(Analysis, HasATextDump) {
  constexpr std::string_view kText = R"(#version 450
layout(constant_id = 0) const int N = 2;
layout(set = 1, binding = 2) buffer B { vec4 v[]; };
float half_of(float x) { return x / 2; }
void main() {
  for (int i = 0; i < N; ++i) v[i].zx = vec2(half_of(i));
  missing;
})";
  EXPECT_EQ(dump(*glslang_ext::analyse({{"a.comp", kText}}, {})), R"(file a.comp
diagnostic Undeclared at a.comp:7: 'missing' is not declared
compute shader, version 450
global (unnamed): B in Buffer, set 1, binding 2
function float half_of(float)
  block
    return
      Divide: float
        load: float
          variable x: float
        constant 2: float
function void main()
  block
    block
      declare i: int in Local
        constant 0: int
      while
        Less: bool
          load: int
            variable i: int
          specialized N: int
        assign by Add: int
          variable i: int
          constant 1: int
        block
          evaluate
            assign: vec2
              swizzle zx: vec2
                index: vec4
                  member v: vec4[]
                    variable (unnamed): B
                  load: int
                    variable i: int
              Splat: vec2
                call half_of: float
                  Convert: float
                    load: int
                      variable i: int
    evaluate
      error: ?
)");
}

}  // namespace
}  // namespace glslx::test
