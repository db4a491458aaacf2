// The modules in Test/modules, through spirv-matrix.

#include <map>

#include "SPIRV/module/reader.h"
#include "SPIRV/module/writer.h"
#include "gtests/matrix/tool.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

/// The names of the modules that index.tsv gives a status.
std::vector<std::string> fixtures_that_are(const std::string& status) {
  std::vector<std::string> names;
  for (const std::string& line : split_lines(read_file(fixture("index.tsv")))) {
    if (line.find("\t" + status + "\t") != std::string::npos) names.push_back(line.substr(0, line.find('\t')));
  }
  EXPECT_FALSE(names.empty());
  return names;
}

TEST(Verify, NamesTheOneRuleThatEachInvalidModuleBreaks) {
  const std::map<std::string, std::string> rules = {{"khr-load-pointee", "Pointee"},
                                                    {"khr-load-no-stride", "StrideRequired"},
                                                    {"khr-load-make-available", "MakePointerAvailable"},
                                                    {"khr-aligned-no-literal", "Alignment"},
                                                    {"khr-load-no-layout", "OperandCount"},
                                                    {"khr-store-object", "StoredObject"},
                                                    {"khr-muladd-use-a", "MulAddUse"},
                                                    {"khr-muladd-use-c", "MulAddUse"},
                                                    {"khr-muladd-m", "MulAddShape"},
                                                    {"khr-muladd-k", "MulAddShape"},
                                                    {"khr-muladd-scope", "MulAddScope"},
                                                    {"khr-muladd-signed-float", "MulAddSignedness"},
                                                    {"khr-iadd-types", "ArithmeticTypes"},
                                                    {"khr-times-scalar-type", "ScalarType"},
                                                    {"nv-type-operands", "OperandCount"},
                                                    {"nv-load-storage-class", "StorageClass"},
                                                    {"nv-column-major-not-constant", "ColumnMajor"},
                                                    {"intel-mad-m", "MulAddShape"},
                                                    {"intel-mad-scope", "MulAddScope"},
                                                    {"intel-mad-component", "MulAddComponents"},
                                                    {"intel-load-pointee", "Pointee"},
                                                    {"intel-load-storage-class", "StorageClass"},
                                                    {"intel-construct-count", "Constituent"}};
  for (const std::string& name : fixtures_that_are("invalid")) {
    const ProcessResult result = spirv_matrix("verify " + name);
    EXPECT_EQ(result.status, 1) << name;
    EXPECT_THAT(split_lines(result.err),
                testing::ElementsAre(testing::EndsWith("[" + rules.at(name.substr(4, name.size() - 8)) + "]"),
                                     HasSubstr("Op")));
  }
}

TEST(Verify, FindsTheRulesThatNoFixtureBreaks) {
  struct Change {
    const char* module;
    const char* from;
    const char* to;
    const char* rule;
  };
  for (const Change& change : std::initializer_list<Change>{
           {"khr-memory-operands", "Aligned|MakePointerAvailable|", "Aligned|MakePointerVisible|",
            "MakePointerVisible"},
           {"khr-memory-operands", "NonPrivatePointer 64", "NonPrivatePointer 48", "Alignment"},
           {"khr-memory-operands", "Available|NonPrivatePointer", "Available", "NonPrivatePointer"},
           {"khr-memory-operands", "%c4202 %c2", "%c4202 %c3", "Stride"},
           {"khr-memory-operands", "%a %c1 %c16", "%a %c1 %c0", "Stride"},
           {"khr-memory-operands", "%c16 %c16 %c0", "%c16 %c16 %c3", "Use"},
           {"khr-memory-operands", "%c3 %c16 %c16", "%c3 %w16 %c16", "Size"},
           {"khr-memory-operands", "OpCapability CooperativeMatrixLayoutsARM", "", "Capability"},
           {"khr-specialized", "%f32 %c3 %c8 %c4 %c2", "%f32 %c3 %c8 %c4 %c0", "MulAddUse"},
           {"khr-specialized", "%f32 %c3 %c8 %c4 %c2", "%f32 %c3 %c8 %c8 %c2", "MulAddShape"},
           {"khr-specialized", "%b %splat", "%b %splat SaturatingAccumulationKHR", "MulAddSaturation"},
           {"khr-specialized", "%C %h2", "%C %c2", "Constituent"},
           {"khr-specialized", "OpSpecConstantComposite %C %h2", "OpConstantTrue %C", "Constituent"},
           {"khr-specialized", "OpReturn", "%e = OpBitcast %R %d\nOpReturn", "CastComponents"},
           {"khr-specialized", "OpReturn", "%e = OpFConvert %B %d\nOpReturn", "CastUse"},
           {"khr-specialized", "OpReturn", "%e = OpIAdd %R %d %d\nOpReturn", "ArithmeticComponents"},
           {"nv-gemm", "%pc %acc %c48", "%pc %C %c48", "Operand"},
           {"nv-gemm", "OpReturn", "%e = OpFMul %C %acc %acc\nOpReturn", "Operation"},
           {"nv-gemm", "OpCapability VulkanMemoryModel", "", "MemoryModel"}}) {
    const ProcessResult result = spirv_matrix("verify -", changed_fixture(change.module, change.from, change.to));
    EXPECT_EQ(result.status, 1) << change.to;
    EXPECT_THAT(result.err, HasSubstr("[" + std::string(change.rule) + "]"));
  }
}

TEST(ValidModules, PassAndComeBackAsTheSameWords) {
  for (const std::string& name : fixtures_that_are("valid")) {
    const std::string bytes = read_file(fixture(name));
    EXPECT_EQ(spirv_matrix("verify " + name).status, 0) << name;
    EXPECT_EQ(write(spirv::read(to_words(bytes)).module.value()), to_words(bytes)) << name;

    const std::string text = spirv_matrix("dis " + name).out;
    EXPECT_THAT(text, testing::Not(HasSubstr("OpUnknown")));
    Words again = to_words(spirv_matrix("as - -o -", text).out);
    // The assembler signs it.
    again.at(2) = to_words(bytes)[2];
    EXPECT_EQ(again, to_words(bytes)) << name;
  }
}

TEST(Disassembly, NamesIntelLayoutsOnlyWhenItIsTold) {
  EXPECT_THAT(spirv_matrix("dis khr-gemm.spv").out, HasSubstr("; !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>"));
  EXPECT_THAT(spirv_matrix("dis intel-gemm.spv").out,
              testing::AllOf(HasSubstr("--intel-numbering"), testing::Not(HasSubstr("Major")),
                             HasSubstr("!spirv.jointmatrix<32x16xi8, PackedB, Subgroup>")));
  EXPECT_THAT(spirv_matrix("dis intel-gemm.spv --intel-numbering=mlir").out,
              HasSubstr("<8x32xi8, RowMajor, Subgroup>"));
  EXPECT_THAT(spirv_matrix("dis intel-gemm.spv --intel-numbering intel").out,
              HasSubstr("<8x32xi8, ColumnMajor, Subgroup>"));
}

TEST(Info, MatchesItsGoldens) {
  const std::vector<std::string> names{"nv-gemm", "khr-ops", "khr-specialized", "intel-gemm", "intel-use-signedness"};
  for (const std::string& name : names) {
    const std::string text =
        spirv_matrix("info " + name + ".spv").out + spirv_matrix("info --json " + name + ".spv").out;
    if (std::getenv("GLSLANG_EXT_UPDATE_GOLDENS") != nullptr) write_file(fixture(name + ".info"), text);
    EXPECT_EQ(text, read_file(fixture(name + ".info")));
  }
}

TEST(MalformedInput, GetsItsWordOffset) {
  const std::string bytes = read_file(fixture("khr-gemm.spv"));
  for (const std::string subcommand : {"verify", "dis", "info", "convert --to nv -o -"}) {
    EXPECT_THAT(spirv_matrix(subcommand + " -", bytes.substr(0, 24)).err,
                HasSubstr("at word 5: OpCapability runs past the end"));
    EXPECT_THAT(spirv_matrix(subcommand + " -", bytes.substr(0, 26)).err, HasSubstr("at word 6"));
  }
  EXPECT_THAT(spirv_matrix("as - -o -", "OpCapability Shader\n%1 = OpJointMatrixLoadINTEL %2 Bogus\n").err,
              HasSubstr("line 2: 'Bogus'"));
  EXPECT_EQ(spirv_matrix("convert khr-gemm.spv -o -").status, 2);
}

}  // namespace
}  // namespace glslx::test
