// The modules in Test/modules, through spirv-matrix.

#include <map>

#include "SPIRV/module/reader.h"
#include "SPIRV/module/writer.h"
#include "gtests/matrix/tool.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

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
