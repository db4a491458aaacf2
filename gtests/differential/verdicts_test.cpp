// The differences of docs/differences.md that take only a line to show. The mutants' patterns excuse these by their
// message alone, so here each has its cause and both verdicts.

#include <gtest/gtest.h>

#include "gtests/support/compile.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

using glslang_ext::Status;

struct Snippet {
  std::string_view globals;
  std::string_view statements;

  std::string source() const {
    return std::string(R"(#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_buffer_reference : require
#define Tile coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
layout(binding = 0) buffer Data { float data[]; };
)")
        .append(globals)
        .append("\nvoid main() {\n")
        .append(statements)
        .append("\n}\n");
  }

  Status upstream_verdict() const { return upstream_compile({{"test.comp", source()}}, vulkan13()).status; }
};

TEST(Verdicts, OnlyUpstreamAccepts) {
  struct Refusal {
    std::string_view diagnostic;
    Snippet snippet;
  };
  for (const auto& [diagnostic, snippet] : std::initializer_list<Refusal>{
           {"BadBinaryOperands", {"", "coopvecNV<int, 4> v; v = v % v;"}},
           {"NotAnInteger", {"", "tensorViewNV<2, false, true, 0> view;"}},
           {"BadUnaryOperand", {"", "bool b = +(data[0] > 0);"}},
           {"BadUnaryOperand", {"layout(buffer_reference) buffer R { int i; };", "R r; r = +r;"}},
           {"NotWritable", {"", "+data[0] = 1;"}},
           {"Undeclared", {"precise Data;", ""}},
           {"UnexpectedToken", {"", "data[0] = float<32>(1);"}},
           {"RedeclaredTooShort", {"shared int a[];\nvoid f() { a[4] = 1; }\nshared int a[4];", ""}},
           {"LineNumberOutOfRange", {"#line -1", ""}},
           {"DirectiveUndefinedName", {"#line N", ""}},
           {"DirectiveShiftOutOfRange", {"#if 1 << -1\n#endif", ""}}}) {
    SCOPED_TRACE(snippet.source());
    EXPECT_EQ(snippet.upstream_verdict(), Status::Success);
    const glslang_ext::Result ours = compile_source(snippet.source());
    EXPECT_EQ(ours.status, Status::Error);
    EXPECT_EQ(ours.diagnostics.at(0).name, diagnostic);
  }
}

TEST(Verdicts, OnlyUpstreamRefuses) {
  for (const Snippet& snippet : std::initializer_list<Snippet>{
           {"", "Tile m; coopMatLoad(m, data, 0, 16, 1u);"},
           {"", "tensorViewNV<2, true, 1, 0> view = createTensorViewNV(2, 1, 1, 0);"},
           {"float add(const in uint r, const in uint c, const in float x, const in float y) { return x + y; }",
            "Tile m; coopMatPerElementNV(m, m, add, 1);"},
           {"layout(binding = 1) buffer Weights { f16vec4 w[]; };\nconst int H = gl_ComponentTypeFloat16NV;",
            "coopvecNV<float16_t, 4> v; coopVecMatMulNV(v, v, H, w, 0, H, 4, 4, 0, false, 16);"},
           {"", "data[0] = data[1] * bfloat16_t(data[2]);"},
           {"layout(set = 63, binding = 0) buffer Far { int far; };", "far = 1;"},
           {"layout(constant_id = 0) const int use = 7;", "coopmat<float, gl_ScopeSubgroup, 16, 16, use> m;"},
           {"layout(constant_id = 0) const int n = 2;\nshared int a[n];", "a[2] = 1;"},
           {"layout(buffer_reference) buffer Node { Node next; };", "Node node; node = node.next;"},
           {"", "data[0] = __FILE__;"},
           {"#define ONE+1", "data[0] = 1 ONE;"},
           {"#define JOIN(a, b) a##b", "float JOIN(x, ) = 1;\ndata[0] = x;"}}) {
    SCOPED_TRACE(snippet.source());
    EXPECT_EQ(snippet.upstream_verdict(), Status::Error);
    EXPECT_NO_THROW(compile_valid(snippet.source()));
  }
}

}  // namespace
}  // namespace glslx::test
