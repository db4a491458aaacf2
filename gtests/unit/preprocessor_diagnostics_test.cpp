#include <gtest/gtest.h>

#include <set>

#include "glslang-ext/base/limits.h"
#include "gtests/unit/preprocessor_run.h"

namespace glslx::preprocessor_test {
namespace {

struct Fault {
  Diag id;
  /// After a `#version` line, unless it has its own or is empty.
  std::string text;
  /// What the message points at.
  std::string marked;
  std::string message;
  uint32_t forced_version = 0;
};

std::string many_parameters() {
  std::string list = "p0";
  for (uint32_t index = 1; index <= limits::kMacroParameters; ++index) list += ",p" + std::to_string(index);
  return list;
}

std::vector<Fault> text_faults() {
  using enum Diag;
  const std::string too_long(limits::kTokenLength + 1, 'a');
  return {
      {SourceIsUtf16, "#include \"utf16\"", "\"utf16\"", "'utf16' is saved as UTF-16; save it as UTF-8"},
      {SourceTooLarge, repeat("#include \"big\"\n", 65), "\"big\"",
       "the shader, with its includes and macros, has more than 32 MB of text"},
      {StrayCharacter, "a @", "@", "stray '@' in the shader"},
      {StrayNonAscii, "a \xC3\x97 b", "\xC3\x97", "non-ASCII character '\xC3\x97' outside a comment"},
      {StrayControlCharacter, "\x1B", "\x1B", "stray control character with code 27 in the shader"},
      {StrayNul, std::string("a\0$", 3), std::string(1, '\0'), "NUL byte in the shader"},
      {StrayHash, "a #define B", "#", "'#' starts a directive only at the beginning of a line"},
      {UnterminatedComment, "a /* b", "/*", "this comment has no closing '*/'"},
      {CommentContinues, "// a \\\nb", "\\",
       "this comment ends in a backslash, so the next line is part of it and is not compiled"},
      {UnterminatedString, "a \"b $\nc", "\"b $", "this string has no closing quote"},
      {TokenTooLong, too_long, too_long, "this token is longer than 1024 characters"},
      {TooManyTokens, "#define A " + std::string(400'000, ';') + "\n" + repeat("A ", 21), "A",
       "the shader expands to more than 8000000 tokens"},
      {MissingVersion, "", "", "the shader must start with a '#version' line, such as '#version 460'"},
      {MisplacedVersion, "#version 460\n#version 450", "#version",
       "'#version' may stand only once, at the start of the shader"},
      {EsVersionNotOnFirstLine, "\n#version 310 es", "#version 310 es",
       "in an ES shader '#version' must stand on the first line, before any comment"},
      {BadStandardPragma, "#version 460\n#pragma STDGL invariant", "STDGL", "expected '#pragma STDGL invariant(all)'"},
      {UnknownVersion, "#version 470", "470", "'470' is not a GLSL version; the newest are '460' and '320 es'"},
      {VersionTooOld, "#version 300 es", "300",
       "version 300 is too old for Vulkan, which needs at least '140' or '310 es'"},
      {UnknownProfile, "#version 460 cor", "cor", "unknown profile 'cor'; expected 'core' or 'es'"},
      {VersionNeedsEs, "#version 310", "#version 310", "version 310 is an ES version; write '#version 310 es'"},
      {ProfileNotInVersion, "#version 450 es", "es", "version 450 has no 'es' profile"},
      {CompatibilityProfile, "#version 450 compatibility", "compatibility",
       "Vulkan has no compatibility profile; write 'core'"},
      {VersionOverridden, "#version 310 es", "#version",
       "the options force version 450, and the shader is written for '310 es'", 450},
  };
}

std::vector<Fault> directive_faults() {
  using enum Diag;
  return {
      {UnknownDirective, "#warning $", "warning", "unknown directive '#warning'"},
      {DirectiveExpected, "#extension all disable", "disable", "expected ':' in '#extension'"},
      {DirectiveExpected, "#if (1 2\n#endif", "2", "expected ')' in '#if'"},
      {DirectiveExpected, "#if defined 3 )\n#endif", "3", "expected a macro name after 'defined' in '#if'"},
      {DirectiveExpected, "#define F(a, ...) $", ".", "expected a parameter name in '#define'"},
      {DirectiveExpected, "#include name", "name", "expected \"path\" or <path> in '#include'"},
      {ExtraTokensInDirective, "#if 1\n#endif X Y", "X", "unexpected text at the end of '#endif'"},
      {DirectiveNeedsExtension, "#extension all : disable\n#include \"big\"", "include",
       "'#include' needs '#extension GL_GOOGLE_include_directive : enable'"},
      {ErrorDirective, "#error can't  do \"x\" // c\n$", "#error", "#error can't do \"x\""},
      {LineNumberOutOfRange, "#line 2147483648", "2147483648", "a number in '#line' must be between 0 and 2147483647"},
      {UnknownExtensionRequired, "#extension GL_X : require", "GL_X", "extension not supported: GL_X"},
      {UnknownExtension, "#extension GL_X : enable", "GL_X", "extension not supported: GL_X"},
      {AllExtensionsEnabled, "#extension all : enable", "enable", "'#extension all' takes only 'warn' or 'disable'"},
      {IncludeNotFound, "#include <missing>\n$", "<missing>", "cannot find the included file 'missing'"},
      {IncludeTooDeep, "#include \"loop\"", "\"loop\"",
       "includes are nested more than 128 deep; a file may be including itself"},
      {TooManyIncludes, repeat("#include \"empty\"\n", limits::kInclusions + 1), "\"empty\"",
       "the shader includes files more than 65536 times"},
      {UnmatchedConditional, "#elif 1", "elif", "'#elif' without '#if'"},
      {BranchAfterElse, "#if 0\n#else\n#elif 1\n#endif", "elif", "'#elif' after '#else'"},
      {UnterminatedConditional, "#ifdef A\n#if 1\n#endif", "ifdef", "this conditional has no '#endif'"},
      {DirectiveNumberNotInteger, "#if 1.0\n#endif", "1.0", "'1.0' is not an integer that the preprocessor can use"},
      {DirectiveDivisionByZero, "#if 1 % 0\n#endif", "%", "division by zero in '#if'"},
      {DirectiveShiftOutOfRange, "#if 1 << -1\n#endif", "<<", "the shift count in '#if' must be between 0 and 63"},
      {DirectiveNestedTooDeep, "#if " + repeat("(", 300) + "\n#endif", "(",
       "the expression in '#if' is nested more than 256 deep"},
      {DirectiveUndefinedName, "#version 310 es\n#if A\n#endif", "A",
       "'A' is not a macro, so '#if' has no value for it"},
  };
}

std::vector<Fault> macro_faults() {
  using enum Diag;
  return {
      {ReservedMacroName, "#define GL_A", "GL_A", "'GL_A' is reserved and cannot be defined or undefined"},
      {BuiltInMacroChanged, "#define __FILE__ 1", "__FILE__",
       "'__FILE__' is a built-in macro and should not be defined or undefined"},
      {MacroNameWithDoubleUnderscore, "#define A__B", "A__B", "macro names that hold '__' are reserved"},
      {NoSpaceAfterMacroName, "#define A=1", "A", "missing space after the macro name"},
      {DuplicateMacroParameter, "#define F(a, a)", "a", "macro parameter 'a' is named twice"},
      {TooManyMacroParameters, "#define F(" + many_parameters() + ")", "p1024",
       "a macro can have at most 1024 parameters"},
      {MacroRedefined, "#define A 1\n#define A 2", "A", "macro 'A' is already defined differently"},
      {HashWithoutParameter, "#define F(a) #b\nF(1) F(2)", "#", "'#' must be followed by a macro parameter"},
      {PasteAtEdge, "#define F(a) a ##\nF(1)", "##", "'##' needs a token on each side"},
      {InvalidPaste, "#define F(a) a ## +\nF(x)", "F(x)", "pasting 'x' and '+' does not give one token"},
      {MacroArgumentCount, "#define F(a)\nF(1, 2)", "F(1, 2)", "macro 'F' takes 1 argument, but is given 2"},
      {UnterminatedMacroCall, "#define F(a)\nF((1)", "F", "the arguments of macro 'F' have no closing ')'"},
      {DirectiveInMacroCall, "#define F(a)\nF(\n#if 1\n#endif\n)", "#",
       "a directive cannot stand among the arguments of macro 'F'"},
      {MacroTooDeep, "#define F(a) a\n" + repeat("F(", 300) + repeat(")", 300), "F",
       "macros are nested more than 256 deep"},
  };
}

TEST(PreprocessorDiagnostics, EachIsReportedAloneWithItsTextAndPlace) {
  std::set<Diag> untested = {
#define ERROR(name, text) Diag::name,
#define WARNING ERROR
#define LINT ERROR
#define NOTE(name, text)
#include "glslang-ext/base/diagnostics/lex.def"
  };
  Setting setting{.files = {{"utf16", "\xFF\xFE"},
                            {"big", "//" + std::string(1 << 20, ' ')},
                            {"loop", "#include \"loop\""},
                            {"empty", ""}},
                  .preamble = "#extension GL_GOOGLE_include_directive : enable",
                  .include_without_extension = false};
  for (const std::vector<Fault>& faults : {text_faults(), directive_faults(), macro_faults()}) {
    for (const Fault& fault : faults) {
      untested.erase(fault.id);
      setting.forced_version = fault.forced_version;
      const bool is_whole = fault.text.empty() || fault.text.find("#version") != std::string::npos;
      const Preprocessed result({is_whole ? fault.text : "#version 460\n" + fault.text}, setting);
      ASSERT_EQ(result.result(), "!" + std::string(name_of(fault.id)));
      const Diagnostic& diagnostic = result.diagnostics.all()[0];
      EXPECT_EQ(diagnostic.message, fault.message);
      EXPECT_EQ(result.sources.text(diagnostic.range), fault.marked) << fault.message;
    }
  }
  for (const Diag id : untested) ADD_FAILURE() << "no test triggers " << name_of(id);
}

TEST(PreprocessorDiagnostics, NotesPointAtTheEarlierDirective) {
  const auto note_of = [](const std::string& body) {
    const Preprocessed result = run(body);
    const Note& note = result.diagnostics.all().at(0).notes.at(0);
    return result.line_of(note.range.begin) + ": " + note.message;
  };
  EXPECT_EQ(note_of("#if 1\n#else\n#else\n#endif"), "main:3: the '#else' is here");
  EXPECT_EQ(note_of("#define A 1\n#define A 2"), "main:2: macro 'A' is defined here");
}

TEST(PreprocessorDiagnostics, ACommentThatSwallowsCodeGetsOneWarning) {
  for (const char* body : {"a // b \\\r\n  c;\r\n", "// a \\\n#define B\n", "// a \\\n b \\\n c", "// a \\\n/* b */ c",
                           "#define A 1 // a \\\n + 2\nA A", "#if 0\n#else // a \\\n b\n#endif",
                           "#if 0\n#endif\n// a \\\n b", "#pragma unknown // a \\\n b"}) {
    EXPECT_EQ(expand(body), "!CommentContinues") << body;
    EXPECT_EQ(Preprocessed({std::string("#version 460\n") + body}, {}, Preprocessed::Text).result(),
              "!CommentContinues")
        << body;
  }
  const Preprocessed later = run("// a \\\n// b \\\nc");
  EXPECT_EQ(later.line_of(later.diagnostics.all().at(0).range.begin), "main:3");
}

TEST(PreprocessorDiagnostics, ACommentThatSwallowsNoCodeGetsNone) {
  for (const char* body : {"// a \\\n\nx", "// a \\\r\n \t\r\nx", "//  / \\\n// /   \\\n  \\\n\nx",
                           "// a \\\n /* b */ // c\nx", "x // a \\", "x // a \\\n", "// a \\ \nx", "/* a \\\n b */ x",
                           "#if 0\n// a \\\n b\n#define C // c \\\n d\n# // e \\\n f\n#endif\nx"}) {
    EXPECT_EQ(expand(body), "x") << body;
  }
}

TEST(PreprocessorDiagnostics, IndependentFaultsAreAllReported) {
  EXPECT_EQ(expand("#foo\n#if 1 +\n#endif\n#define F(a)\nF(,)\n$"),
            "!UnknownDirective !DirectiveExpected !MacroArgumentCount !StrayCharacter");
}

}  // namespace
}  // namespace glslx::preprocessor_test
