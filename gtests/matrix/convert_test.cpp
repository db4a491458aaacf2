#include "gtests/matrix/tool.h"
#include "gtests/support/kernel.h"

namespace glslx::test {
namespace {

using glslang_ext::MatrixTarget;
using testing::HasSubstr;
using testing::Not;

glslang_ext::Options options_for(MatrixTarget target, uint32_t subgroup_size) {
  glslang_ext::Options options = vulkan13();
  options.matrices.target = target;
  options.matrices.subgroup_size = subgroup_size;
  return options;
}

/// Each of the two subgroups has three tiles of its own to read, and one to write.
constexpr const char* kTileMacros =
    "Nv tile(uint i) { Nv m; coopMatLoadNV(m, x, (gl_LocalInvocationIndex / 8 * 3 + i) * 64, 8, false); return m; }"
    "void put(Nv m) { coopMatStoreNV(m, y, gl_LocalInvocationIndex / 8 * 64, 8, false); }";

/// Converts to KHR, which must compute what the emulation does, where uses do not exist. Gives the disassembly.
std::string as_khr(const std::string& body, const std::string& globals = "", uint32_t subgroup_size = 0) {
  const std::string source = matrix_shader(body, kTileMacros + globals);
  const Words khr = compile_valid(source, options_for(MatrixTarget::Khr, subgroup_size));
  std::vector<uint16_t> halves(size_t{6} * 64);
  for (size_t i = 0; i < halves.size(); ++i) halves[i] = std::array<uint16_t, 4>{0, 0x3C00, 0xBC00, 0}[i * i / 7 % 4];
  const auto run = [&](const Words& module) {
    return lavapipe().run({.module = module, .input = std::as_bytes(std::span(halves)), .output_size = 256});
  };
  EXPECT_EQ(run(khr), run(compile_valid(source, options_for(MatrixTarget::Emulate, 8)))) << body;
  EXPECT_THAT(run(khr), testing::Contains(Not(std::byte{0})));
  return disassemble(khr);
}

TEST(NvToKhr, FollowsUsesThroughAggregatesCallsAndPhis) {
  EXPECT_THAT(
      as_khr("Pair p = Pair(Nv[2](tile(0), Nv(1.0hf)), tile(1)); Nv c = Nv(0.0hf);"
             "for (int i = 0; i < 2; ++i) c = x[0] < 9.0hf ? add(p, i, c) : c; put(c);",
             "struct Pair { Nv a[2]; Nv b; }; Nv add(Pair p, int i, Nv c) { return coopMatMulAddNV(p.a[i], p.b, c); }"),
      Not(testing::ContainsRegex("MatrixNV|Workgroup ")));
}

TEST(NvToKhr, RepeatsALoadOrAConstantThatHasTwoUses) {
  EXPECT_THAT(
      as_khr(
          "Nv m = tile(0); const Nv one = Nv(1.0hf); put(coopMatMulAddNV(m, m, m) + coopMatMulAddNV(one, one, one));"),
      Not(HasSubstr("Workgroup ")));
}

TEST(NvToKhr, CopiesAFunctionForEachUse) {
  as_khr("put(coopMatMulAddNV(pick(tile(0)), pick(tile(1)), pick(tile(2))));",
         "Nv pick(Nv m) { if (x[0] > 9.0hf) return m; return -m; }");
}

TEST(NvToKhr, PassesAComputedValueThroughWorkgroupMemory) {
  const std::string body = "Nv m = tile(0); for (int i = 0; i < 2; ++i) m = coopMatMulAddNV(m, tile(1), m); put(m);";
  EXPECT_THAT(as_khr(body, "", 8), HasSubstr("OpTypeArray %half %uint_128"));
  EXPECT_THAT(messages_of(compile_source(matrix_shader(body, kTileMacros), options_for(MatrixTarget::Khr, 0))),
              testing::ContainsRegex("test.comp:12: error: .*two uses.*--subgroup-size"));
}

TEST(NvToKhr, GivesOneUseToMatricesWhoseComponentsMeet) {
  EXPECT_THAT(
      as_khr("Nv a = tile(0), c = tile(2); float16_t kept[a.length()];"
             "for (int i = 0; i < a.length(); ++i) kept[i] = a[i];"
             "Nv d = coopMatMulAddNV(a, tile(1), c); for (int j = 0; j < d.length(); ++j) d[j] += kept[j]; put(d);",
             "", 8),
      testing::AllOf(HasSubstr("change_use"), HasSubstr("= OpCooperativeMatrixLengthKHR"),
                     Not(HasSubstr("OpSpecConstantOp %uint Coop"))));
}

TEST(NvToKhr, KeepsUnrelatedLoopsOverComponentsApart) {
  as_khr(
      "Nv a = tile(0); for (int i = 0; i < a.length(); ++i) a[i] *= 2.0hf;"
      "Nv d = coopMatMulAddNV(a, tile(1), tile(2)); for (int j = 0; j < d.length(); ++j) d[j] += 1.0hf; put(d);");
}

TEST(Conversion, ReportsATargetOnlyIfOneWasAskedForAndThereAreMatrices) {
  const auto reported = [](const std::string& body, MatrixTarget target) {
    const glslang_ext::Result result = compile_source(matrix_shader(body), options_for(target, 8));
    EXPECT_EQ(messages_of(result), "");
    return result.matrix_target;
  };
  const std::string stores = "coopMatStore(Khr(float16_t, 8, 8, Accumulator)(1), y, 0, 8, 0);";
  EXPECT_EQ(reported(stores, MatrixTarget::AsWritten), MatrixTarget::AsWritten);
  EXPECT_EQ(reported(stores, MatrixTarget::Khr), MatrixTarget::Khr);
  EXPECT_EQ(reported("", MatrixTarget::Khr), MatrixTarget::AsWritten);
}

TEST(Conversion, GoesByTheSpecializedScopeAndWarnsOfPartialSubgroups) {
  const Words words =
      compile_valid(matrix_shader("coopmat<float16_t, S, 8, 8, gl_MatrixUseA> m; coopMatStore(m, y, 0, 8, 0);",
                                  "layout(constant_id = 1) const int S = gl_ScopeSubgroup;"));
  EXPECT_THAT(messages_of(convert_matrices(words, options_for(MatrixTarget::Emulate, 32).matrices)),
              HasSubstr("16 is no multiple of 32"));
  glslang_ext::MatrixOptions options = options_for(MatrixTarget::Nv, 8).matrices;
  options.specialization = {{1, 2}};
  EXPECT_THAT(messages_of(convert_matrices(words, options)), HasSubstr("workgroup scope"));
  options.target = MatrixTarget::Emulate;
  EXPECT_THAT(disassemble(convert_matrices(words, options).words), HasSubstr("LocalInvocationIndex"));
}

TEST(NvToKhr, LeavesTheKhrMatricesOfAMixedShader) {
  as_khr(
      "Khr(float16_t, 8, 8, Accumulator) k = Khr(float16_t, 8, 8, Accumulator)(2.0hf); k *= k;"
      "put(coopMatMulAddNV(tile(0), tile(1), Nv(k[0])));");
}

TEST(KhrToNv, KernelsComeBackWithTheSameValues) {
  for (const char* name : {"coop-elementwise", "coop-gemm-f16", "coop-gemm-s8", "coop-gemm-shared",
                           "coop-gemm-spec-constants", "wide-gemm-16x16x16"}) {
    const ShaderFile kernel(std::string("kernels/") + name + ".comp");
    const Words nv = kernel.compile_valid("--matrix-dialect=nv");
    EXPECT_THAT(disassemble(nv), Not(testing::ContainsRegex("CooperativeMatrix[A-Za-z]*KHR"))) << name;
    const ProcessResult back = spirv_matrix("convert --to khr --subgroup-size=8 - -o -", bytes_of(nv));
    ASSERT_EQ(validation_error(to_words(back.out)), "") << back.err;
    EXPECT_EQ(sha256(run_kernel(kernel, to_words(back.out))), kernel.value("sha256")) << name;
  }
}

TEST(Conversion, RefusesWhatHasNoEquivalentAtItsLine) {
  const auto refusal = [](MatrixTarget target, const std::string& body) {
    const glslang_ext::Result result = compile_source(matrix_shader(body), options_for(target, 8));
    EXPECT_EQ(result.status, glslang_ext::Status::Error);
    EXPECT_EQ(result.diagnostics.at(0).location.line, 12U) << body;
    return messages_of(result);
  };
  const std::string integers =
      "Khr(int8_t, 8, 8, A) a; Khr(uint8_t, 8, 8, B) b; Khr(int, 8, 8, Accumulator) c; c = coopMatMulAdd(a, b, c, ";
  EXPECT_THAT(refusal(MatrixTarget::Nv, integers + "gl_MatrixOperandsSaturatingAccumulation);"),
              HasSubstr("error: NV has no saturating"));
  EXPECT_THAT(refusal(MatrixTarget::Nv, integers + "2);"), HasSubstr("MatrixBSignedComponentsKHR"));
  const std::string stored = " m; coopMatStore(m, y, 0, 8, 0);";
  EXPECT_THAT(refusal(MatrixTarget::Nv, "Khr(bfloat16_t, 8, 8, A)" + stored), HasSubstr("bfloat16"));
  EXPECT_THAT(refusal(MatrixTarget::Emulate, "Khr(double, 8, 8, A)" + stored), HasSubstr("double"));
  EXPECT_THAT(
      ShaderFile("arm-layout-from-spec-expression.comp").compile("--matrix-dialect=emulate --subgroup-size=8").messages,
      HasSubstr("Arm layout"));
  EXPECT_THAT(spirv_matrix("convert --to emulate --subgroup-size=12 khr-gemm.spv -o -").err, HasSubstr("power of two"));
}

TEST(Conversion, RefusesALengthWhereOnlyAConstantMayStand) {
  const std::string globals =
      "#extension GL_KHR_shader_subgroup_clustered : require\n#extension GL_KHR_shader_subgroup_ballot : require\n"
      "Nv m; const int length = m.length(); shared int s;";
  for (const char* body : {"coopMatStoreNV(m, y, 0, 8, length > 2);", "s = subgroupClusteredAdd(s, length);",
                           "s = subgroupBroadcast(s, length);"}) {
    for (const MatrixTarget target : {MatrixTarget::Khr, MatrixTarget::Emulate}) {
      glslang_ext::Options options = options_for(target, 8);
      options.vulkan = glslang_ext::VulkanVersion::V1_1;
      EXPECT_THAT(messages_of(compile_source(matrix_shader(body, globals), options)),
                  HasSubstr("known only at run time"))
          << body;
    }
  }
}

TEST(Conversion, RefusesToEmulateWhatIsWrongBeyondTheRulesOfMatrices) {
  struct Change {
    const char* from;
    const char* to;
    const char* reason;
  };
  for (const Change& change : std::initializer_list<Change>{
           {"%buf %c0 %c0", "%buf %c0 %h2", "no known integer"},
           {"OpSpecConstantComposite %C %h2", "OpSpecConstantOp %C AccessChain %h2", "cannot be computed at run time"},
           {"OpReturn", "%e = OpCooperativeMatrixGetCoordinateEXT %u32 %d %c0\nOpReturn", "no vector"},
           {"OpReturn", "%e = OpCooperativeMatrixGetCoordinateEXT %u32 %d %h2\nOpReturn", "an integer scalar belongs"},
           {"OpReturn", "%e = OpCooperativeMatrixGetCoordinateEXT %u32 %d %void\nOpReturn",
            "an integer scalar belongs"},
           {"OpReturn", "%e = OpCooperativeMatrixPerElementOpNV %R %d %main %void\nOpReturn", "must be a value"},
           {"OpFunctionEnd",
            "OpFunctionEnd %f = OpFunction %void None %fn %l = OpLabel %e = OpLoad %u32 %p OpReturn OpFunctionEnd",
            "the module is not valid"},
           {"OpReturn", "%e = OpIAdd %c0 %c0 %c0\nOpReturn", "which is no type"}}) {
    const ProcessResult result = spirv_matrix("convert --to emulate --subgroup-size=8 - -o -",
                                              changed_fixture("khr-specialized", change.from, change.to));
    EXPECT_EQ(result.status, 1) << change.to;
    EXPECT_THAT(result.err, HasSubstr(change.reason));
  }
}

TEST(Conversion, RefusesAnUnknownInstructionInAnySection) {
  const Words known = compile_valid(matrix_shader("Nv m; coopMatStoreNV(m, y, 0, 8, false);"), vulkan13());
  constexpr uint32_t kDecorate = 0x40047;
  constexpr uint32_t kUnknown = 0x1FFF0;
  const size_t annotations = std::ranges::find(known, kDecorate) - known.begin();
  for (const size_t place : {size_t{5}, annotations, known.size()}) {
    Words words = known;
    words.insert(words.begin() + static_cast<ptrdiff_t>(place), kUnknown);
    for (const MatrixTarget target : {MatrixTarget::Khr, MatrixTarget::Emulate}) {
      EXPECT_THAT(messages_of(convert_matrices(words, options_for(target, 8).matrices)), HasSubstr("is not known"))
          << place;
    }
  }
}

TEST(Conversion, WithdrawsTheDeclarationsOfTheOldDialectEvenIfNothingUsesThem) {
  const Words given = to_words(changed_fixture("khr-gemm", "OpExtension", R"(OpCapability CooperativeMatrixReductionsNV
      OpCapability CooperativeMatrixConversionQCOM
      OpCapability Int64
      OpExtension "SPV_NV_cooperative_matrix2"
      OpExtension "SPV_QCOM_cooperative_matrix_conversion"
      OpExtension)"));
  for (const MatrixTarget target : {MatrixTarget::Nv, MatrixTarget::Emulate}) {
    const Words converted = convert_matrices(given, options_for(target, 32).matrices).words;
    EXPECT_EQ(validation_error(converted), "");
    EXPECT_THAT(disassemble(converted),
                testing::AllOf(HasSubstr("Capability Int64"),
                               Not(testing::ContainsRegex("MatrixKHR|Reductions|matrix2|QCOM"))));
  }
}

TEST(Conversion, GivesAValidModuleOrAReasonForEachGoldenShader) {
  int converted = 0;
  for (const std::string& name : golden_shaders()) {
    const glslang_ext::Result written = ShaderFile(name).library_job().compile(glslang_ext::compile);
    if (written.words.empty()) continue;
    for (const MatrixTarget target : {MatrixTarget::Khr, MatrixTarget::Nv, MatrixTarget::Emulate}) {
      const glslang_ext::Result result = convert_matrices(written.words, options_for(target, 32).matrices);
      if (result.words == written.words) continue;
      converted += result.words.empty() ? 0 : 1;
      EXPECT_EQ(result.words.empty() ? result.diagnostics.back().name : validation_error(result.words, written.vulkan),
                result.words.empty() ? "CannotConvert" : "")
          << name;
    }
  }
  EXPECT_GT(converted, 100);
}

}  // namespace
}  // namespace glslx::test
