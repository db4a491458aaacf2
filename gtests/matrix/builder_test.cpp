#include "SPIRV/matrix/view.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/walk.h"
#include "glslang_ext/spv_builder.h"
#include "gtests/matrix/tool.h"

namespace glslx::test {
namespace {

using glslang_ext::IntelNumbering;
using glslang_ext::SpvBuilder;
using spirv::Op;
using spirv::word;
using testing::ElementsAre;
using testing::HasSubstr;
using Id = SpvBuilder::Id;
using Layout = SpvBuilder::Layout;
using Use = SpvBuilder::Use;

/// An open entry point with a pointer to floats: a kernel for INTEL, else a shader.
struct Start {
  explicit Start(MatrixDialect chosen, IntelNumbering numbering = IntelNumbering::Mlir)
      : dialect(chosen),
        builder(chosen == MatrixDialect::Intel ? SpvBuilder::Model::Kernel : SpvBuilder::Model::Shader,
                glslang_ext::SpirvVersion::V1_3, numbering) {
    if (dialect == MatrixDialect::Intel) {
      const Id parameter = builder.pointer_type(word(spirv::StorageClass::CrossWorkgroup), f32);
      builder.entry_point(builder.begin_function(builder.void_type(), {parameter}), "main");
      pointer = builder.parameter(0);
      return;
    }
    const Id block = builder.struct_type({builder.array_type(f32, 0, 4)});
    builder.decorate(block, word(spirv::Decoration::Block));
    builder.decorate_member(block, 0, word(spirv::Decoration::Offset), {0});
    const Id buffer = builder.variable(word(spirv::StorageClass::StorageBuffer), block);
    for (const auto decoration : {spirv::Decoration::DescriptorSet, spirv::Decoration::Binding})
      builder.decorate(buffer, word(decoration), {0});
    const Id entry = builder.begin_function(builder.void_type());
    builder.name(entry, "main");
    builder.entry_point(entry, "main", 32);
    pointer = builder.access_chain(buffer, {builder.uint_constant(0), builder.uint_constant(0)});
  }

  Id matrix(Id component, Use use, Layout layout = Layout::RowMajor) {
    const SpvBuilder::Shape shape{component, sixteen, sixteen};
    if (dialect == MatrixDialect::Intel) return builder.intel_matrix_type(shape, layout);
    return dialect == MatrixDialect::Nv ? builder.nv_matrix_type(shape) : builder.khr_matrix_type(shape, use);
  }
  SpvBuilder::Access access(Layout layout) const { return {pointer, layout, sixteen, std::nullopt}; }

  Id multiply(Layout of_b) {
    const Id a = builder.matrix_load(matrix(f32, Use::A), access(Layout::RowMajor));
    const Id b = builder.matrix_load(matrix(f32, Use::B, of_b), access(of_b));
    return builder.matrix_mul_add(a, b, builder.construct(matrix(f32, Use::Accumulator), {builder.constant(f32, 0)}));
  }

  Words finish() {
    const glslang_ext::Result result = builder.finish();
    EXPECT_EQ(result.status, glslang_ext::Status::Success) << messages_of(result);
    return result.words;
  }

  MatrixDialect dialect;
  SpvBuilder builder;
  Id f32 = builder.float_type(32);
  Id sixteen = builder.uint_constant(16);
  Id pointer = 0;
};

Words gemm(MatrixDialect dialect, IntelNumbering numbering = IntelNumbering::Mlir, Layout of_b = Layout::ColumnMajor) {
  Start start(dialect, numbering);
  start.builder.matrix_store(start.multiply(of_b), start.access(Layout::RowMajor));
  return start.finish();
}

/// Arithmetic, a cast, and a component chosen by the length.
Words operations(MatrixDialect dialect) {
  Start start(dialect);
  SpvBuilder& builder = start.builder;
  const Id type = start.matrix(start.f32, Use::Accumulator);
  const Id product = start.multiply(Layout::RowMajor);
  const Id copy = builder.variable(word(spirv::StorageClass::Function), type);
  builder.store(copy, builder.emit(word(Op::FAdd), type, {product, product}));
  const Id last = builder.emit(word(Op::ISub), builder.int_type(32, false),
                               {builder.matrix_length(type), builder.uint_constant(1)});
  builder.store(builder.access_chain(copy, {last}), builder.constant(start.f32, 0));
  const Id halves =
      builder.emit(word(Op::FConvert), start.matrix(builder.float_type(16), Use::Accumulator), {builder.load(copy)});
  builder.matrix_store(halves, start.access(Layout::RowMajor));
  return start.finish();
}

std::vector<spirv::MatrixAccess> accesses_in(const spirv::Module& module) {
  std::vector<spirv::MatrixAccess> accesses;
  for_each_in_functions(module, [&](spirv::InstId inst) {
    const spirv::MatrixRole role = spirv::classify(module[inst].opcode).role;
    if (role == spirv::MatrixRole::Load || role == spirv::MatrixRole::Store)
      accesses.push_back(matrix_access(module, module[inst]));
  });
  return accesses;
}

std::vector<uint32_t> layouts_in(const Words& words) {
  const spirv::Module module = spirv::read(words).module.value();
  std::vector<uint32_t> layouts;
  for (const spirv::MatrixAccess& access : accesses_in(module))
    layouts.push_back(integer_constant(module, access.layout).value());
  return layouts;
}

TEST(PublicBuilder, InfersTheDeclarationsOfEachDialect) {
  for (const MatrixDialect dialect : {MatrixDialect::Khr, MatrixDialect::Nv, MatrixDialect::Intel}) {
    const Words words = operations(dialect);
    EXPECT_EQ(dialect == MatrixDialect::Intel ? "" : validation_error(words), "");
    const spirv::Module module = spirv::read(words).module.value();
    EXPECT_TRUE(module.has(spirv::info_of(dialect).capability) &&
                module.has_extension(spirv::info_of(dialect).extension));
    EXPECT_TRUE(module.has(spirv::Capability::Float16));
    EXPECT_EQ(module.has(spirv::Capability::Shader), dialect != MatrixDialect::Intel);
  }
}

TEST(PublicBuilder, WritesEachCombinationOfKhrOperands) {
  namespace Bit = spirv::MemoryAccess;
  for (uint32_t combination = 0; combination < 10; ++combination) {
    Start start(MatrixDialect::Khr);
    SpvBuilder::Access access = start.access(Layout::RowMajor);
    const Id scope = start.builder.uint_constant(word(spirv::Scope::Workgroup));
    const bool is_aligned = (combination & 2) != 0;
    const bool is_scoped = (combination & 4) != 0;
    if (combination < 8) access.memory = {{combination & Bit::Volatile, is_aligned ? 16U : 0U, is_scoped ? scope : 0}};
    if (combination == 9) access = {start.pointer, Layout::PackedB, 0, std::nullopt};
    start.builder.matrix_store(start.builder.matrix_load(start.matrix(start.f32, Use::B), access), access);

    const std::vector<spirv::MatrixAccess> found = accesses_in(spirv::read(start.finish()).module.value());
    ASSERT_EQ(found.size(), 2U);
    for (const spirv::MatrixAccess& read : found) {
      Words expected;
      const uint32_t scoped =
          Bit::NonPrivatePointer | (read.object != 0 ? Bit::MakePointerAvailable : Bit::MakePointerVisible);
      if (access.memory) expected.push_back((combination & (Bit::Volatile | Bit::Aligned)) | (is_scoped ? scoped : 0));
      if (is_aligned) expected.push_back(16);
      if (is_scoped) expected.push_back(scope);
      EXPECT_EQ(read.stride, access.stride);
      EXPECT_EQ(Words(read.memory.begin(), read.memory.end()), expected) << combination;
    }
  }
}

TEST(PublicBuilder, PicksIntelsMultiplyAddBySignedness) {
  Start start(MatrixDialect::Intel, IntelNumbering::Intel);
  SpvBuilder& builder = start.builder;
  const auto splat = [&](uint32_t width, Use use) {
    const Id scalar = builder.int_type(width, true);
    return builder.construct(builder.intel_matrix_type({scalar, start.sixteen, start.sixteen}, Layout::RowMajor, use),
                             {builder.constant(scalar, 1)});
  };
  for (const uint32_t signs : {3, 1, 2, 0})
    builder.matrix_mul_add(splat(8, Use::A), splat(8, Use::B), splat(32, Use::Accumulator), signs);
  const std::string module = bytes_of(start.finish());
  EXPECT_THAT(spirv_matrix("dis -", module).out, testing::ContainsRegex("MatrixMadINTEL.*SUMad.*USMad.*UUMad"));
  EXPECT_THAT(spirv_matrix("info -", spirv_matrix("convert --to khr - -o -", module).out).out,
              testing::ContainsRegex("KHR.*si8 +si8 +si32.*si8 +ui8 +si32.*ui8 +si8 +si32.*ui8 +ui8 +ui32"));
}

TEST(PublicBuilder, BuildsLoopsAndBranches) {
  Start start(MatrixDialect::Khr);
  const Id condition = start.builder.specialization_constant(start.builder.bool_type(), 0, 3);
  start.builder.begin_loop();
  start.builder.break_unless(condition);
  start.builder.begin_if(condition, true);
  start.builder.begin_else();
  start.multiply(Layout::RowMajor);
  start.builder.end_if();
  start.builder.end_loop();
  EXPECT_EQ(validation_error(start.finish()), "");
}

TEST(PublicBuilder, ReportsTheFirstCallThatMakesNoSense) {
  const auto fault_after = [](MatrixDialect dialect, auto calls) {
    Start start(dialect, IntelNumbering::Unknown);
    calls(start);
    return messages_of(start.builder.finish());
  };
  EXPECT_THAT(fault_after(MatrixDialect::Nv, [](Start& s) { s.multiply(Layout::PackedB); }),
              HasSubstr("lacks the layout"));
  EXPECT_THAT(fault_after(MatrixDialect::Intel, [](Start& s) { s.multiply(Layout::RowMajor); }),
              HasSubstr("needs a numbering"));
  EXPECT_THAT(fault_after(MatrixDialect::Khr, [](Start& s) { s.builder.matrix_length(9999); }),
              HasSubstr("no id of this builder"));
  EXPECT_THAT(fault_after(MatrixDialect::Khr, [](Start& s) { s.builder.end_loop(); }), HasSubstr("innermost"));
  EXPECT_THAT(
      fault_after(MatrixDialect::Khr, [](Start& s) { s.builder.construct(s.matrix(s.f32, Use::A), {s.sixteen}); }),
      HasSubstr("constituent"));
}

TEST(IntelToKhr, KeepsTheLayoutsThatEachNumberingMeans) {
  for (const IntelNumbering numbering : {IntelNumbering::Mlir, IntelNumbering::Intel}) {
    glslang_ext::MatrixOptions options;
    options.target = glslang_ext::MatrixTarget::Khr;
    const Words intel = gemm(MatrixDialect::Intel, numbering);
    EXPECT_EQ(layouts_in(intel)[0], numbering == IntelNumbering::Mlir ? 1U : 0U);
    EXPECT_THAT(messages_of(convert_matrices(intel, options)), HasSubstr("--intel-numbering"));

    options.intel_numbering = numbering;
    const Words khr = convert_matrices(intel, options).words;
    EXPECT_THAT(layouts_in(khr), ElementsAre(0, 1, 0));
    EXPECT_EQ(glslang_ext::verify_matrices(khr).status, glslang_ext::Status::Success);
    const ProcessResult verdict =
        run_process({kSpirvToolsDir + std::string("/spirv-val"), "-"}, {.input = bytes_of(khr)});
    EXPECT_EQ(verdict.status, 0) << verdict.err;

    const Words packed = convert_matrices(gemm(MatrixDialect::Intel, numbering, Layout::PackedB), options).words;
    EXPECT_THAT(layouts_in(packed), ElementsAre(0, 2, 0));
    EXPECT_THAT(spirv_matrix("dis -", bytes_of(packed)).out, HasSubstr("OpCapability PackedCooperativeMatrixINTEL"));
    EXPECT_THAT(messages_of(convert_matrices(gemm(MatrixDialect::Intel, numbering, Layout::PackedA), options)),
                HasSubstr("PackedA"));
  }
}

std::string read_by_mlir(const char* program, const Words& words) {
  const ProcessResult result =
      run_process({program, "--no-implicit-module", "--deserialize-spirv"}, {.input = bytes_of(words)});
  EXPECT_EQ(result.status, 0) << result.err;
  return result.out;
}

TEST(Mlir, ReadsTheBuildersModules) {
  if (std::string_view(kMlir16).empty()) GTEST_SKIP() << "run the preset mlir";
  EXPECT_THAT(read_by_mlir(kMlir16, gemm(MatrixDialect::Nv)), HasSubstr("spirv.NV.CooperativeMatrixMulAdd"));
  EXPECT_THAT(read_by_mlir(kMlir16, operations(MatrixDialect::Nv)), HasSubstr("spirv.NV.CooperativeMatrixLength"));
  EXPECT_THAT(read_by_mlir(kMlir16, gemm(MatrixDialect::Intel)),
              HasSubstr("!spirv.jointmatrix<16x16xf32, ColumnMajor, Subgroup>"));
  EXPECT_THAT(read_by_mlir(kMlir16, gemm(MatrixDialect::Intel, IntelNumbering::Mlir, Layout::PackedB)),
              HasSubstr("PackedB"));
  EXPECT_THAT(read_by_mlir(kMlir21, gemm(MatrixDialect::Khr)), HasSubstr("<ColumnMajor>"));
  EXPECT_THAT(read_by_mlir(kMlir21, operations(MatrixDialect::Khr)),
              HasSubstr("!spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>"));
}

}  // namespace
}  // namespace glslx::test
