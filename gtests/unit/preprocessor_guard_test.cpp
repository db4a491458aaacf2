#include <gtest/gtest.h>

#include "glslang-ext/base/limits.h"
#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

std::string include_line(const std::string& path) { return "#include \"" + path + "\"\n"; }

/// With a comment so long that the header fits the limit on source bytes twice, but not three times.
std::string padded(const std::string& header) { return header + "\n//" + std::string(limits::kSourceBytes / 3, ' '); }

TEST(IncludeGuards, AGuardedHeaderIsReadOnceAndCountsOnce) {
  for (const char* header : {
           "#pragma once\nx",
           "#ifndef G\n#define G\nx\n#endif",
           "\xEF\xBB\xBF// a\r\n/* b */ # ifndef G // c\r\n#define G 1\r\nx\r\n#endif /* G */\r\n\r\n// d",
           "#if !defined G\n#define G\n#if 1\nx\n#else\n#endif\n#endif\n",
           "#if ( ! defined(G) )\n#define G\nx /*\n#endif\n*/\n#endif\n",
       }) {
    const Preprocessed result = run(repeat(include_line("a"), limits::kInclusions + 1), {.files = {{"a", header}}});
    EXPECT_EQ(result.result(), "x") << header;
    EXPECT_EQ(result.requests.size(), 1U) << header;
    EXPECT_EQ(result.shader.included_files, std::vector<std::string>{"a"});
  }
}

TEST(IncludeGuards, ItsBytesCountOnceWhoeverIncludesIt) {
  const auto through_four_headers = [](const std::string& header) {
    const std::string line = include_line("a");
    return expand(include_line("1") + include_line("2") + include_line("3") + include_line("4"),
                  {.files = {{"a", padded(header)}, {"1", line}, {"2", line}, {"3", line}, {"4", line}}});
  };
  EXPECT_EQ(through_four_headers("#pragma once\nx"), "x");
  EXPECT_EQ(through_four_headers("#ifndef G\n#define G\nx\n#endif"), "x");
  EXPECT_EQ(through_four_headers("x"), "!SourceTooLarge");
}

TEST(IncludeGuards, WhatOnlyLooksGuardedIsEnteredAgain) {
  const auto twice = [](const std::string& header) {
    return expand(repeat(include_line("a"), 2), {.files = {{"a", header}}});
  };
  EXPECT_EQ(twice("y\n#ifndef G\n#define G\nx\n#endif"), "y x y");
  EXPECT_EQ(twice("#ifndef G\n#define G\nx\n#endif\ny"), "x y y");
  EXPECT_EQ(twice("#ifndef G\n#define G\nx\n#else\ny\n#endif"), "x y");
  EXPECT_EQ(twice("#ifndef G\n#define G\nx\n#elif 1\ny\n#endif"), "x y");
  EXPECT_EQ(twice("#ifndef G\n#define G\nx\n#endif\n#if 1\ny\n#endif"), "x y y");
  EXPECT_EQ(twice("#if !defined(G) || 1\n#define G\nx\n#endif"), "x x");
  EXPECT_EQ(twice("#ifndef G\nx\n#endif"), "x x");
  EXPECT_EQ(twice("#if 0\n#pragma once\n#endif\nx"), "x x");
}

TEST(IncludeGuards, UndefiningTheGuardOpensTheHeaderAgain) {
  const std::string twice = repeat(include_line("a"), 2);
  EXPECT_EQ(expand(twice + "#undef G\n" + twice, {.files = {{"a", "#ifndef G\n#define G\nx\n#endif"}}}), "x x");
}

TEST(IncludeGuards, AnySpellingOfAGuardKeepsItsGroupFromCountingAgain) {
  const std::string body = "#define G 1\nx\n#if 0\n#else\n#endif\n//" + std::string(1 << 20, ' ') + "\n";
  for (const auto& [before, after] : std::initializer_list<std::pair<const char*, const char*>>{
           {"#ifdef G\n#else\n", "#endif"},
           {"#ifdef G\n#elif 1\n", "#endif"},
           {"#ifndef G\n", "#else\n#endif"},
           {"#if defined(G) == 0\n", "#endif"},
           {"#if !G\n", "#endif"},
           {"#if !defined(G) && !defined(__cplusplus)\n", "#endif"},
           {"#extension GL_EXT_scalar_block_layout : enable\n#ifndef G\n", "#endif"},
           {"#\n#ifndef G\n", "#endif\n#ifndef K\n#define K\n#endif"},
       }) {
    // Together the readings are longer than 256 MB.
    const Preprocessed result = run(repeat(include_line("a"), 300) + "y", {.files = {{"a", before + body + after}}});
    EXPECT_EQ(result.result(), "x y") << before;
    EXPECT_EQ(result.line_of("y"), "main:302") << before;
  }
}

TEST(IncludeGuards, AGroupThatWasJumpedOverCanBecomeActive) {
  const Setting setting{.files = {{"a", "#if N == 0\nx\n#elif N == 1\n#if 1\ny\n#endif\n#else\nz\n#endif\n__LINE__"}}};
  std::string body;
  for (const char* value : {"0", "1", "2"})
    body += std::string("#undef N\n#define N ") + value + "\n" + include_line("a");
  EXPECT_EQ(expand(repeat(body, 3), setting) + " ", repeat("x 10 y 10 z 10 ", 3));
}

TEST(IncludeGuards, AGroupThatEndsInAnotherFileIsNotJumpedOver) {
  EXPECT_EQ(expand(repeat(include_line("a") + "y\n#endif\nz\n", 4), {.files = {{"a", "x\n#if 0\n"}}}),
            "x z x z x z x z");
}

TEST(IncludeGuards, ActiveTextCountsEveryTime) {
  const std::string comment = "//" + std::string(1 << 20, ' ') + "\n";
  const Setting setting{
      .files = {{"a", "#if 0\n" + comment + "#endif\n" + comment}, {"self", comment + include_line("self")}}};
  EXPECT_EQ(expand(repeat(include_line("a"), 29), setting), "");
  EXPECT_EQ(expand(repeat(include_line("a"), 30), setting), "!SourceTooLarge");
  EXPECT_EQ(expand(include_line("self"), setting), "!SourceTooLarge");
}

/// Preprocesses with a callback that gives each text the name "a".
template <class Text>
std::string with_one_name(const std::string& body, Text text_of) {
  const std::string source = "#version 460\n" + body;
  const SourceText main{"main", source};
  PreprocessorInput input;
  input.sources = {&main, 1};
  input.include_without_extension = true;
  input.read_include = [&](std::string_view path, std::string_view, bool, uint32_t) {
    return IncludedText{"a", text_of(path)};
  };
  Names names;
  SourceMap sources;
  Diagnostics diagnostics;
  std::string result;
  for (const Token token : preprocess(input, names, sources, diagnostics).tokens) append_spelling(result, token, names);
  return diagnostics.has_errors() ? diagnostics.all()[0].message : result;
}

TEST(IncludeGuards, OtherTextUnderTheSameNameIsNotGuarded) {
  const auto text_of = [](std::string_view path) {
    return path == "guarded" ? "#ifndef G\n#define G\nx\n#endif" : "y";
  };
  EXPECT_EQ(with_one_name(repeat(repeat(include_line("guarded"), 2) + include_line("plain"), 2), text_of), "xyy");
}

TEST(IncludeGuards, ReadingUnderEverNewPathsIsBounded) {
  const std::string header = "#pragma once\n//" + std::string(1 << 20, ' ');
  std::string body;
  for (size_t path = 0; path <= limits::kSkippedBytes >> 20; ++path) body += include_line(std::to_string(path));
  EXPECT_EQ(with_one_name(body, [&](std::string_view) -> const std::string& { return header; }),
            "the shader, with its includes and macros, has more than 4000 MB of text");
}

TEST(IncludeGuards, EnteringAgainIsBounded) {
  const std::string header = "#if 0\n" + repeat("#\n", 1 << 19) + "#endif";
  EXPECT_EQ(with_one_name(repeat(include_line("a"), (limits::kReenteredBytes >> 20) + 1),
                          [&](std::string_view) -> const std::string& { return header; }),
            "the shader, with its includes and macros, has more than 2000 MB of text");
}

}  // namespace
}  // namespace glslx::preprocessor_test
