#include "gtests/golden/generated.h"

#include "glslang-ext/base/limits.h"
#include "glslang_ext/link.h"
#include "gtests/support/text.h"

namespace glslx::test {
namespace {

std::string shader(const std::string& globals, const std::string& body = "") {
  return "#version 460\n" + globals + "\nvoid main() {\n" + body + "}\n";
}

std::string including(const std::string& lines) {
  return shader("#extension GL_GOOGLE_include_directive : require\n" + lines);
}

std::optional<glslang_ext::IncludedFile> header(const glslang_ext::IncludeRequest& request) {
  if (request.path == "empty.h") return {{"empty.h", ""}};
  if (request.path == "loop.h") return {{"loop.h", "#include \"loop.h\"\n"}};
  if (request.path == "huge.h") return {{"huge.h", std::string(limits::kSourceBytes, ' ')}};
  return std::nullopt;
}

}  // namespace

glslang_ext::Result GeneratedSource::compile() const {
  constexpr auto kStage = glslang_ext::Stage::Compute;
  if (!other_unit.empty())
    return glslang_ext::link({{kStage, {{"first.comp", text}}}, {kStage, {{"second.comp", other_unit}}}}).at(0);
  glslang_ext::Options options;
  options.include = header;
  return glslang_ext::compile({{diagnostic + ".comp", text}}, options);
}

std::string atomic_in_row_major_matrix() {
  return shader(R"(#extension GL_EXT_buffer_reference : require
#extension GL_EXT_shader_atomic_float : require
layout(buffer_reference, row_major) buffer Pose { mat4 turn; };
layout(push_constant) uniform Arguments { Pose pose; };)",
                "atomicAdd(pose.turn[0][0], 1.0);\n");
}

std::vector<GeneratedSource> generated_sources() {
  using namespace limits;
  return {
      {"SourceIsUtf16", std::string("\xFF\xFE#\0v\0", 6)},
      {"StrayControlCharacter", shader("\x1B")},
      {"StrayNul", shader(std::string(1, '\0'))},

      {"MissingVersion", "void main() {}\n"},
      {"EsVersionNotOnFirstLine", "// A blur.\n#version 310 es\n"},
      {"UnknownVersion", "#version 470\n"},
      {"VersionTooOld", "#version 130\n"},
      {"UnknownProfile", "#version 460 cor\n"},
      {"VersionNeedsEs", "#version 310\n"},
      {"ProfileNotInVersion", "#version 450 es\n"},
      {"CompatibilityProfile", "#version 450 compatibility\nvoid main() {}\n"},
      {"DirectiveUndefinedName", "#version 310 es\n#if FAST\n#endif\n"},
      {"DirectiveInMacroCall", shader("#define F(a) a\nF(\n#define INSIDE\n)")},
      {"MissingMain", "#version 460\nvoid mian() {}\n"},

      {"IncludeNotFound", including("#include \"absent.h\"")},
      {"IncludeTooDeep", including("#include \"loop.h\"")},
      {"TooManyIncludes", including(numbered("#include \"empty.h\"\n", kInclusions + 1))},
      {"SourceTooLarge", including("#include \"huge.h\"")},

      {"TokenTooLong", shader("int " + std::string(kTokenLength + 1, 'a') + ";")},
      {"TooManyTokens", shader("#define A " + std::string(kExpandedTokens / 8, ';') + numbered("\nA", 9))},
      {"TooManyMacroParameters", shader("#define F(" + numbered("p@, \\\n", kMacroParameters) + "last)")},
      {"MacroTooDeep", shader(numbered("#define M@ M$\n", kMacroDepth + 1) + "M0")},
      {"DirectiveNestedTooDeep", shader("#if " + numbered("( \\\n", kNesting + 1) + "1\n#endif")},
      {"NestingTooDeep", shader("", numbered("{\n", kNesting + 1) + numbered("}\n", kNesting + 1))},
      {"ExpressionTooDeep", shader("vec2 v;", "(v + v)" + numbered("\n.yx", kExpressionHeight) + ";")},
      {"TypeTooDeep", shader("struct S0 { int x; };" + numbered("\nstruct S$ { S@ x; };", kNesting))},
      {"TooManyMembers", shader("struct Wide {\n" + numbered("int m@;\n", kStructMembers + 1) + "};")},
      {"TooManyParameters", shader("void wide(\n" + numbered("int p@,\n", kParameters) + "int last) {}")},
      {"TooManyCases", shader("int n;", "switch (n) {\n" + numbered("case @:\n", kSwitchCases + 1) + "break; }")},
      {"TooManyConstituents", shader("int table[] = int[](\n" + numbered("1,\n", kConstituents) + "1);")},
      {"SpirvLimit", shader("int n;", numbered("if (n == @) n = $; else\n", kControlFlowDepth + 1) + ";")},
      {"AtomicInRowMajorMatrix", atomic_in_row_major_matrix()},
      {"UnitsDisagree", shader("float total;"), 1, "#version 460\nint total;"},
      {"EsUnits", shader(""), 1, "#version 310 es"},
      {"TooManyErrors", shader("", numbered("unknown@;\n", kErrors + 5)), kErrors + 1},
  };
}

}  // namespace glslx::test
