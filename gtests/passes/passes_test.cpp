#include "SPIRV/passes/passes.h"

#include <gmock/gmock.h>

#include "SPIRV/module/attachments.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/writer.h"
#include "gtests/support/compile.h"
#include "gtests/support/shader_file.h"
#include "gtests/support/text.h"

namespace glslx::spirv {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

/// Runs single passes on a shader, and validates after each.
class Pass : public testing::Test {
 protected:
  using OnModule = bool (*)(Module&);
  using OnBuilder = bool (*)(SpvBuilder&);

  void compile(const std::string& body, const std::string& globals = "") {
    module_ = read(test::compile_valid(R"(#version 460
        #extension GL_KHR_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        #extension GL_KHR_shader_subgroup_arithmetic : require
        #extension GL_EXT_control_flow_attributes : require
        #extension GL_EXT_spirv_intrinsics : require
        #extension GL_EXT_null_initializer : require
        #define Tile coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>
        layout(binding = 0) buffer B { int n, m; float f; vec4 v; float data[]; };
        layout(push_constant) uniform P { int pushed; };
        )" + globals + "\nvoid main() {" +
                                       body + "}"))
                  .module.value();
    mark_unknown_instructions(module_);
  }

  bool run(OnModule pass) { return checked(pass(module_)); }
  bool run(OnBuilder pass) {
    SpvBuilder builder(module_);
    builder.adopt_globals();
    return checked(pass(builder));
  }
  bool inline_all() {
    return checked(inline_calls(module_, [](const Callee&) { return true; }));
  }
  void simplify() {
    run(promote_locals);
    run(fold);
  }

  std::string text() const { return test::disassemble(write(module_)); }
  size_t count(const std::string& part) const {
    size_t found = 0;
    const std::string all = text();
    for (size_t at = 0; (at = all.find(part, at)) != std::string::npos; ++at) ++found;
    return found;
  }

  Module module_{0};

 private:
  bool checked(bool changed) {
    remove_dangling_attachments(module_);
    EXPECT_EQ(find_broken_form(module_), "");
    EXPECT_EQ(test::validation_error(write(module_)), "");
    return changed;
  }
};

TEST_F(Pass, InlineCopiesBranchesLoopsAndDecorations) {
  compile("n = n > 0 && g(n) > 1 ? g(m) : 2; f = h(f);",
          "int g(int x) { int s = 0; while (x > 0 && m > 0) s += x--; return s; } float h(float x) { precise float y = "
          "x * x; return y; }");
  EXPECT_TRUE(inline_all());
  EXPECT_TRUE(run(prune_functions));
  EXPECT_EQ(count("OpFunctionCall"), 0U);
  EXPECT_EQ(count("OpLoopMerge"), 2U);
  EXPECT_EQ(count("NoContraction"), 1U);
  EXPECT_FALSE(run(prune_functions));
}

TEST_F(Pass, InlineLeavesEarlyReturnsAndBranchesInAContinueConstruct) {
  compile("for (; n < 9; step()) m = early(m);",
          "int early(int x) { if (x > 0) return 1; return 2; } void step() { if (m > 0) ++n; }");
  EXPECT_FALSE(inline_all());
}

TEST_F(Pass, MergedReturnsLetAFunctionBeInlined) {
  compile("if (n < 0) return; m = find(n) + sign_of(m); clear(); f = endless();", R"(
      int sign_of(int x) { if (x < 0) return -1; else return 1; }
      void clear() { if (n == 0) return; n = 0; }
      float endless() { for (;;) if (data[n++] > 0) return f; }
      int find(int x) {
        for (int i = 0; i < x; ++i) {
          if (data[i] == 1) break;
          switch (i) { case 2: return 7; case 3: continue; case 4: do { if (m > i) return i; } while (m++ < 0); }
        }
        return -1;
      })");
  EXPECT_TRUE(run(merge_returns));
  EXPECT_FALSE(run(merge_returns));
  EXPECT_TRUE(inline_all());
  run(prune_functions);
  EXPECT_EQ(count("OpFunctionCall"), 0U);
  EXPECT_EQ(count("OpReturn"), 2U);
}

TEST_F(Pass, MergedReturnsKeepThePrecisionOfTheResult) {
  compile("f = g();", "mediump float g() { if (n > 0) return data[0]; return data[1]; }");
  const size_t before = count("RelaxedPrecision");
  EXPECT_TRUE(run(merge_returns));
  EXPECT_EQ(count("RelaxedPrecision"), before + 1);
}

TEST_F(Pass, ReturnsStayIfAValueFromTheirLoopIsUsedBehindIt) {
  compile("m = g();", "int g() { int x; do { if (n > 9) return 1; x = n++; } while (m > 0); return x; }");
  simplify();
  EXPECT_FALSE(run(merge_returns));
}

TEST_F(Pass, UnrollCopiesLoopsThatCountBetweenConstants) {
  compile(R"(int a = 1, b = 2, i;
      [[unroll]] for (i = 0; i < 3; ++i) { int t = a; a = b; b = t * 5; }
      [[unroll]] for (uint j = 8; 0 < j; j >>= 1) [[unroll]] for (int k = 2; k != 0; --k) if (f > k) data[j] += i;
      [[unroll]] for (int j = 0; j < 0; ++j) a = 0;
      n = a; m = b;)");
  simplify();
  EXPECT_TRUE(run(unroll_loops));
  run(fold);
  EXPECT_EQ(count("OpLoopMerge"), 0U);
  EXPECT_EQ(count("OpFAdd"), 8U);
  EXPECT_THAT(text(), AllOf(ContainsRegex("OpStore %[0-9]+ %int_10"), ContainsRegex("OpStore %[0-9]+ %int_25")));
}

TEST_F(Pass, UnrollLeavesOtherLoops) {
  for (const std::string loop : {
           "for (int i = 0; i < 4; ++i) f += i;",
           "[[unroll]] for (int i = 0; i < n; ++i) f += i;",
           "[[unroll]] for (int i = 0; i < S; ++i) f += i;",
           "[[unroll]] for (int i = 0; i < 1000; ++i) f += i;",
           "[[unroll]] for (uint i = 3; i >= 0; --i) f += i;",
           "[[unroll]] for (int i = 0; i < 4; ++i) if (f > 0) ++i;",
           "[[unroll]] for (int i = 0; i < 4; ++i) { if (f > 0) break; f += i; }",
           "[[unroll]] for (int i = 0; i < 4; ++i) { if (f > 0) continue; f += i; }",
           "[[unroll]] for (int i = 0; i < 4; ++i) { if (f > 0) continue; else return; }",
           "[[unroll]] for (int i = 0; i < 4; ++i) while (n > i) --n;",
       }) {
    compile(loop, "layout(constant_id = 0) const int S = 4;");
    simplify();
    EXPECT_FALSE(run(unroll_loops)) << loop;
  }
}

TEST_F(Pass, UnrollStopsWhenTheModuleHasGrownEnough) {
  compile(test::numbered("[[unroll]] for (int i = 0; i < 50; ++i) data[i] += f;", 200));
  simplify();
  EXPECT_TRUE(unroll_loops(module_));
  const size_t left = count("OpLoopMerge");
  EXPECT_GT(left, 50U);
  EXPECT_LT(left, 150U);
}

TEST_F(Pass, ScalarReplacementDoesNotUseUpTheIds) {
  const auto splits = [&](size_t copies) {
    compile("int a[60], b[60]; a[0] = n;" + test::numbered("b = a; a = b;", copies) + "n = a[0];");
    return run(replace_aggregates_by_scalars);
  };
  EXPECT_TRUE(splits(2));
  EXPECT_FALSE(splits(18'000));
}

TEST_F(Pass, FoldKnowsThatZeroStaysZero) {
  compile("int z = 1; z -= 1; n = z / m + z % m + (z << m) + (z >> m) + int(uint(z) % uint(m)); m = m % z;");
  simplify();
  EXPECT_THAT(text(), AllOf(ContainsRegex("OpStore %[0-9]+ %int_0"), Not(ContainsRegex("Div|Shift|UMod"))));
  EXPECT_EQ(count("OpSMod"), 1U);
}

TEST_F(Pass, LocalizeTakesOnlyWhatNoOtherFunctionSees) {
  compile("own[n] = 1; both = 2; m = own[0] + g();", "int own[4]; int both; int g() { return both; }");
  EXPECT_TRUE(run(localize_private));
  EXPECT_THAT(text(), AllOf(ContainsRegex("%own = OpVariable [^ ]+ Function"),
                            ContainsRegex("%both = OpVariable [^ ]+ Private")));
}

TEST_F(Pass, ScalarReplacementNeedsConstantIndices) {
  compile("S s = S(n, float[2](f, f)); s.b[1] = 2; S t = s; t.a++; f = t.b[1] + t.a; int d[2]; d[n] = 1; m = d[0];",
          "struct S { int a; float b[2]; };");
  EXPECT_TRUE(run(replace_aggregates_by_scalars));
  simplify();
  EXPECT_EQ(count(" Function\n"), 1U);
  EXPECT_THAT(text(), HasSubstr("%d = OpVariable"));
}

TEST_F(Pass, PromoteMakesPhisOnlyWhereValuesMeet) {
  compile(
      "int sum = 0; vec4 w = v; for (int i = 0; i < n; ++i) { int t = i; if (i > 2) t = 5; sum += t; w[i] = f; w.y = "
      "1; } m = sum; v = w;");
  EXPECT_TRUE(run(promote_locals));
  EXPECT_EQ(count(" Function\n"), 0U);
  EXPECT_EQ(count("OpPhi"), 4U);
  EXPECT_FALSE(run(promote_locals));
}

TEST_F(Pass, PromoteLeavesAMatrixWhoseComponentsAreAccessed) {
  compile("Tile a = Tile(f); if (gl_LocalInvocationIndex == 0) a[0] = 1; coopMatStore(a, data, 0, 8, 0);");
  EXPECT_FALSE(run(promote_locals));
}

TEST_F(Pass, FoldComputesIntegersButNoFloatsOrSpecializationConstants) {
  compile(
      "int a = 6, z = 0, s = S; a *= 7; z *= m; s += 1; n = a + z; m = s; data[0] = a / z; data[1] = a << a; float x = "
      "2; x *= 3; f = x;",
      "layout(constant_id = 0) const int S = 1;");
  simplify();
  EXPECT_THAT(text(),
              AllOf(ContainsRegex("OpStore %[0-9]+ %int_42"), HasSubstr("OpIAdd %int %S %int_1"), HasSubstr("OpSDiv"),
                    HasSubstr("OpShiftLeftLogical"), HasSubstr("OpFMul"), Not(HasSubstr("OpIMul"))));
}

TEST_F(Pass, FoldSeesThroughComposites) {
  compile("vec4 w; w.x = f; w.y = 1; w.zw = vec2(n, m); vec4 u = w.wzyx; data[0] = u.w; v = w;");
  simplify();
  run(remove_dead_code);
  EXPECT_THAT(text(), Not(ContainsRegex("OpCompositeInsert|OpCompositeExtract|OpVectorShuffle")));
}

TEST_F(Pass, DeadBranchesKeepTheStructureValid) {
  compile(R"(int k = 0; k += 2; int r = 0;
      if (k == 1) { r = 11; }
      for (int i = 0; i < n; ++i) { r += i; if (k == 2) break; r = 12; }
      while (k < 0) r = 13;
      do { r++; } while (k < 0);
      switch (k) { case 1: r = 14; case 2: if (m > 0) break; r++; case 3: r *= 2; break; default: r = 15; }
      n = r;)");
  simplify();
  EXPECT_TRUE(run(remove_dead_branches));
  run(fold);
  run(remove_dead_code);
  EXPECT_THAT(text(), Not(ContainsRegex("%int_1[1-5]")));
  EXPECT_EQ(count("OpLoopMerge"), 3U);
}

TEST_F(Pass, CommonSubexpressionsAreSharedOnlyIfPureAndDominated) {
  compile(
      "int x = n; data[0] = x * pushed; data[1] = x * pushed + subgroupAdd(x) + subgroupAdd(x) + n; if (m > 0) n = x / "
      "3; else m = x / 3;");
  EXPECT_TRUE(run(eliminate_common_subexpressions));
  EXPECT_EQ(count("OpIMul"), 1U);
  EXPECT_EQ(count("OpSDiv"), 2U);
  EXPECT_EQ(count("OpGroupNonUniformIAdd"), 2U);
  EXPECT_EQ(count("OpLoad"), 4U);
}

TEST_F(Pass, FlattenSelectsUnlessToldNotTo) {
  compile("int a = 1; if (n > 0) a = 2; [[dont_flatten]] if (m > 0) a = 3; n = a;");
  simplify();
  EXPECT_TRUE(run(flatten_selections));
  EXPECT_THAT(text(), ContainsRegex("OpSelect %int %[0-9]+ %int_2 %int_1"));
  EXPECT_EQ(count("OpSelectionMerge"), 1U);
}

TEST_F(Pass, MergeKeepsLoopsAndTheirHints) {
  compile("[[unroll]] for (int i = 0; i < 4; ++i) data[i] = f;");
  const size_t before = count("OpLabel");
  EXPECT_TRUE(run(merge_blocks));
  EXPECT_EQ(count("OpLabel"), before - 1);
  EXPECT_THAT(text(), HasSubstr(" Unroll"));
}

TEST_F(Pass, DeadCodeKeepsEffectsAndTheInterface) {
  compile(
      "int unread[2]; unread[n] = m * 3; hidden = 1; int x = seen; barrier(); subgroupAdd(n);",
      "int hidden; layout(binding = 1) coherent buffer C { int seen; }; layout(binding = 2) buffer U { int unused; };\n"
      "layout(constant_id = 5) const int IDLE = 0;\n#pragma use_vulkan_memory_model\n");
  EXPECT_TRUE(run(remove_dead_code));
  EXPECT_THAT(text(), AllOf(Not(ContainsRegex("unread|hidden|OpIMul|OpStore")), HasSubstr("MakePointerVisible"),
                            HasSubstr("OpControlBarrier"), HasSubstr("OpGroupNonUniformIAdd"), HasSubstr("Binding 2"),
                            HasSubstr("SpecId 5")));
}

TEST_F(Pass, DeadCodeKeepsIdsThatAnUnknownInstructionMayDefine) {
  compile("n = 1;");
  const ResultId variable = module_.new_id();
  const ResultId pointer = module_.new_id();
  module_.append(Section::Globals, Op{3000}, 0, 0, {variable, pointer});
  const InstId announcement = module_.append(Section::Globals, Op::TypeForwardPointer, 0, 0,
                                             {pointer, word(StorageClass::PhysicalStorageBuffer)});
  const InstId entry = module_.section(Section::EntryPoints).at(0);
  Words operands(module_.operands(entry));
  operands.push_back(variable);
  module_.rewrite(entry, Op::EntryPoint, operands);

  remove_dead_code(module_);
  EXPECT_EQ(module_.operands(entry).back(), variable);
  EXPECT_EQ(module_.section(Section::Globals).back(), announcement);
}

TEST_F(Pass, FoldTakesANullIntegerForZero) {
  compile("int zero = {}; zero += 5; n = zero;");
  simplify();
  EXPECT_THAT(text(), ContainsRegex("OpStore %[0-9]+ %int_5"));
}

TEST_F(Pass, InlineDropsNonWritableFromATableThatItStoresTo) {
  compile("f = g();", "const float table[2] = {1, 2}; float g() { return table[n]; }");
  // The inliner cannot tell whether a copy of the pointer is written through.
  Function& callee = module_.functions()[1];
  const Instruction table = module_[callee.variables.at(0)];
  std::vector<InstId>& body = callee.blocks[0].instructions;
  body.insert(body.begin(), module_.create(Op::CopyObject, table.type, module_.new_id(), {table.result}));
  ASSERT_EQ(count("NonWritable"), 1U);
  EXPECT_TRUE(inline_all());
  run(prune_functions);
  EXPECT_EQ(count("OpStore"), 2U);
  EXPECT_EQ(count("NonWritable"), 0U);
}

TEST_F(Pass, CheckFindsAUseThatIsNotDominated) {
  compile("n = m + 1;");
  std::vector<InstId>& body = module_.functions()[0].blocks[0].instructions;
  std::reverse(body.begin(), body.end() - 1);
  EXPECT_THAT(find_broken_form(module_), HasSubstr("is not dominated"));
}

TEST(Pipeline, KeepsAnUnknownInstructionAndItsOperands) {
  glslang_ext::Options options = test::vulkan13();
  options.optimisation = glslang_ext::Optimisation::Speed;
  const test::Words words = glslang_ext::compile({{"a", R"(#version 460
      #extension GL_EXT_spirv_intrinsics : require
      spirv_instruction(id = 60000) int mystery(int);
      shared int s;
      void main() { int x = s; x *= 12345; mystery(x); })"}},
                                                 options)
                                .words;
  EXPECT_THAT(words, AllOf(testing::Contains(4U << 16 | 60000), testing::Contains(12345)));
}

TEST(Pipeline, InlinesALargeFunctionForItsConstantFlag) {
  const auto optimised = [](const std::string& calls) {
    glslang_ext::Options options = test::vulkan13();
    options.optimisation = glslang_ext::Optimisation::Speed;
    const std::string source = "#version 460\nshared int s[40];\nvoid f(bool all) { if (!all) barrier();" +
                               test::numbered("s[@] *= 3;", 40) + "}\nvoid main() {" + calls + "}";
    return test::disassemble(test::compile_valid(source, options));
  };
  EXPECT_THAT(optimised("f(true); f(false);"), Not(ContainsRegex("OpFunctionCall|OpBranchConditional")));
  EXPECT_THAT(optimised("f(s[0] > 0); f(s[1] > 0);"), HasSubstr("OpFunctionCall"));
  EXPECT_THAT(optimised(test::numbered("f(true);", 200)), HasSubstr("OpFunctionCall"));
}

TEST(Pipeline, KeepsEachGoldenShaderValid) {
  for (const std::string& name : test::golden_shaders()) {
    const test::ShaderFile shader(name);
    if (!shader.must_compile()) continue;
    for (const char* level : {"-O", "-Os -gVS"}) EXPECT_NO_THROW(shader.compile_valid(level)) << name << " " << level;
  }
}

TEST(Pipeline, BoundsThePhisOfManyVariablesFromManyBranches) {
  const std::string source = "#version 460\nshared int s;\nvoid main() {" + test::numbered("int v@ = 0;", 300) +
                             "switch (s) {" + test::numbered("case @: v@ = s; break;", 300) + "}" +
                             test::numbered("s += v@;", 300) + "}";
  glslang_ext::Options options = test::vulkan13();
  const size_t plain_size = test::compile_valid(source, options).size();
  options.optimisation = glslang_ext::Optimisation::Speed;
  EXPECT_LT(test::compile_valid(source, options).size(), 3 * plain_size);
}

TEST(Pipeline, DoesNotTakeALongConstructorForASmallFunction) {
  const std::string source = "#version 460\nshared int s[4000];\nvoid fill(int x) { s = int[](x" +
                             test::numbered(", x", 3999) + "); }\nvoid main() {" + test::numbered("fill(s[@]);", 100) +
                             "}";
  glslang_ext::Options options = test::vulkan13();
  options.optimisation = glslang_ext::Optimisation::Speed;
  EXPECT_LT(test::compile_valid(source, options).size(), 20'000U);
}

TEST(Pipeline, BoundsTheCopiesOfCallsThatDouble) {
  glslang_ext::Options options = test::vulkan13();
  options.optimisation = glslang_ext::Optimisation::Speed;
  const std::string source = "#version 460\nshared int s;\nvoid f0() { s *= 3; }\n" +
                             test::numbered("void f$() { f@(); f@(); }\n", 60) + "void main() { f60(); }";
  EXPECT_LT(test::compile_valid(source, options).size(), 20'000U);
}

}  // namespace
}  // namespace glslx::spirv
