// What emulated loads and stores do to the arrays around them.

#include <numeric>

#include "SPIRV/module/inspect.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/writer.h"
#include "SPIRV/rewrite/editor.h"
#include "gtests/emulation/emulated.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* kFloatTile = "#define Tile coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>\n";

template <class T>
std::vector<T> run_on_counting_floats(const Words& module, size_t outputs) {
  std::vector<float> input(256);
  std::iota(input.begin(), input.end(), 0.0F);
  return run_on<T>(module, input, outputs);
}

/// Lavapipe flattens arrays, so its values would be right even with an index past an inner array. This wraps each index
/// around at the end of its array, which makes them wrong.
Words with_wrapped_indices(const Words& words) {
  using spirv::Op;
  spirv::Module module = spirv::read(words).module.value();
  spirv::Findings findings;
  spirv::Editor editor(module, findings);
  editor.rewrite_blocks([&](spirv::InstId inst) {
    if (module[inst].opcode != Op::AccessChain) return;
    spirv::Words chain;
    chain.append(module.operands(inst));
    spirv::ResultId type = pointee_of(module, module.type_of(chain[0]));
    for (size_t at = 1; at < chain.size(); ++at) {
      const Op kind = module.opcode_of(type);
      if (kind == Op::TypeArray)
        chain[at] = editor.compute(Op::UMod, editor.as_uint(chain[at]), editor.as_uint(module.operands_of(type)[1]));
      type = module.operands_of(type)[kind == Op::TypeStruct ? integer_constant(module, chain[at]).value() : 0];
    }
    module.rewrite(inst, Op::AccessChain, chain);
  });
  return spirv::write(module);
}

/// A shader whose body fills the 8 by 8 matrix `m`, which then goes to the output.
Words compile_filling(const std::string& globals, const std::string& body) {
  return compile_emulated(std::string("#extension GL_EXT_scalar_block_layout : require\n") + kFloatTile + R"(
      #define THROUGH(array, start, stride) coopMatLoad(m, x, 0, 8, 0); coopMatStore(m, array, start, stride, 0); \
          barrier(); m = Tile(0); coopMatLoad(m, array, start, stride, 0);
      #define INPUT layout(binding = 0, scalar) buffer Rows
      #define ONE gl_NumWorkGroups.x
      layout(binding = 0) buffer In { float x[]; }; layout(binding = 1) buffer Out { float y[]; };)" +
                          globals + "void main() { Tile m;" + body + "coopMatStore(m, y, 0, 8, 0); }");
}

struct Filling {
  const char* globals;
  const char* body;
  int first_value = 0;
  int row_step = 8;
  int column_step = 1;
};

void expect_values(std::initializer_list<Filling> cases) {
  for (const Filling& each : cases) {
    SCOPED_TRACE(std::string(each.globals) + each.body);
    const Words module = compile_filling(each.globals, each.body);
    std::vector<float> expected;
    for (int row = 0; row < 8; ++row) {
      for (int column = 0; column < 8; ++column)
        expected.push_back(static_cast<float>(each.first_value + row * each.row_step + column * each.column_step));
    }
    EXPECT_EQ(run_on_counting_floats<float>(with_wrapped_indices(module), 64), expected);
  }
}

TEST(SubgroupMemory, AMatrixRunsOnThroughArraysOfArrays) {
  expect_values(
      {{"shared float tile[8][8];", "THROUGH(tile[0], 0, 8)"},
       {"shared float tile[3][2][3][4];", "THROUGH(tile[0][0][1], 0, 8)"},
       {"shared vec4 tile[9][2];", "THROUGH(tile[gl_WorkGroupID.x], 1, 2)"},
       {"layout(constant_id = 0) const int N = 4; shared float tile[16][N];", "THROUGH(tile[0], 0, 8)"},
       {"struct Row { float at[8]; }; shared Row rows[8];", "THROUGH(rows[0].at, 0, 8)"},
       {"INPUT { float cube[][2][4]; };", "coopMatLoad(m, cube[3][1], 0, 8, 0);", 28},
       {"INPUT { float cube[][4]; };", "coopMatLoad(m, cube[ONE], 0, 8, 0);", 4},
       {"layout(buffer_reference) buffer Rows { float at[][4]; }; layout(push_constant) uniform P { Rows rows; };",
        "coopMatLoad(m, rows.at[2], 0, 8, 0);", 8}});
}

TEST(SubgroupMemory, AMatrixRunsOnThroughStructsWithALayout) {
  constexpr const char* kPadded = "struct R { float v[8]; float pad; }; INPUT { R t[]; };";
  expect_values(
      {{kPadded, "coopMatLoad(m, t[0].v, 0, 9, 0);", 0, 9},
       {kPadded, "coopMatLoad(m, t[ONE].v, ONE - 1, 18 * ONE, 0);", 9, 18},
       {kPadded, "coopMatLoad(m, t[2].v, 0, 9, 1);", 18, 1, 9},
       {kPadded,
        "coopMatLoad(m, x, 100, 8, 0); coopMatStore(m, t[0].v, 0, 9, 0); controlBarrier(gl_ScopeWorkgroup, "
        "gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease); coopMatLoad(m, x, 0, 9, 0);",
        100},
       {"struct R { int id; float v[2][4]; }; INPUT { R t[]; };", "coopMatLoad(m, t[1].v[0], 0, 9, 0);", 10, 9},
       {"struct R { vec4 v[2]; float pad[2]; }; INPUT { R t[]; };", "coopMatLoad(m, t[0].v, 0, 5, 0);", 0, 20},
       {"struct R { float v[8]; int a; }; struct S { int b; R r[2]; }; INPUT { S t[]; };",
        "coopMatLoad(m, t[0].r[1].v, 0, 19, 0);", 10, 19},
       // Only a start of 7 keeps all rows off `pad`.
       {"struct R { float v[15]; float pad; }; INPUT { R t[]; };", "coopMatLoad(m, t[0].v, 7 * ONE, 15, 0);", 7, 15}});
}

TEST(Memory, AMatrixMayFillAnArrayBesideOtherMembers) {
  expect_values({{"struct R { float v[64]; float pad; }; shared R t[2];", "THROUGH(t[1].v, 0, 8)"},
                 {"struct R { int id; float v[8][8]; }; shared R t[2];", "THROUGH(t[ONE].v[0], 0, 8 * ONE)"},
                 {"struct R { float v[65]; int id; }; INPUT { R t[]; };", "coopMatLoad(m, t[1].v, 1, 8, 0);", 67}});
}

TEST(Memory, RefusesAMatrixThatRunsOntoAnotherMember) {
  constexpr const char* kShared = "struct R { float v[8]; float pad; }; shared R t[8];";
  constexpr const char* kBuffer = "struct R { float v[8]; float pad; }; INPUT { R t[]; };";
  for (const Filling& each : std::initializer_list<Filling>{
           {kShared, "coopMatLoad(m, t[0].v, 0, 9, 0);"},
           {kShared, "coopMatStore(m, t[ONE].v, ONE, 9, 0);"},
           {kShared, "coopMatLoad(m, t[0].v, 1, ONE, 0);"},
           {kBuffer, "coopMatLoad(m, t[0].v, 0, 8, 0);"},
           {kBuffer, "coopMatStore(m, t[0].v, 1, 9, 1);"},
           {kBuffer, "coopMatLoad(m, t[ONE].v, ONE, 10, 0);"},
           {"struct R { float v[64]; float pad; }; shared R t;", "coopMatLoad(m, t.v, 1, 8, 0);"},
           {"INPUT { float a[4][8], b[4][8]; };", "coopMatLoad(m, a[0], 0, 8, 0);"}}) {
    SCOPED_TRACE(std::string(each.globals) + each.body);
    EXPECT_THAT([&] { compile_filling(each.globals, each.body); },
                testing::ThrowsMessage<std::exception>(HasSubstr("runs out of its array")));
  }
}

/// Stores two rows of `columns` bytes with the value 1 into words.
Words store_bytes(const std::string& globals, const std::string& array, int columns) {
  return compile_emulated(globals + "void main() { coopMatStore(coopmat<uint8_t, gl_ScopeSubgroup, 2, " +
                          std::to_string(columns) + ", gl_MatrixUseA>(1), " + array +
                          ", 0, 1, gl_CooperativeMatrixLayoutRowMajor); }");
}

TEST(Memory, LosesNonReadableOnlyIfAStoreReadsIt) {
  for (const auto& [globals, array] : std::initializer_list<std::pair<std::string, std::string>>{
           {"layout(binding = 1) writeonly buffer Out { uint y[]; };", "y"},
           {"layout(binding = 1) buffer Out { writeonly uint y[]; } named[1];", "named[0].y"},
           {"struct S { uint y[2]; }; layout(binding = 1) buffer Out { writeonly S s; };", "s.y"},
           {"layout(buffer_reference) writeonly buffer R { uint y[]; }; layout(push_constant) uniform P { R i, o; };",
            "o.y"}}) {
    SCOPED_TRACE(globals);
    const Words partial = store_bytes(globals, array, 3);
    EXPECT_THAT(disassemble(partial), Not(HasSubstr("NonReadable")));
    EXPECT_THAT(run_on_counting_floats<uint32_t>(partial, 2), testing::Each(0x010101));
    EXPECT_THAT(disassemble(store_bytes(globals, array, 4)), HasSubstr("NonReadable"));
  }
  EXPECT_THAT(disassemble(store_bytes("layout(binding = 1) writeonly buffer Out { uint y[2], z[2]; };", "y", 3)),
              testing::AllOf(HasSubstr("%Out 1 NonReadable"), Not(HasSubstr("%Out 0 NonReadable"))));
}

}  // namespace
}  // namespace glslx::test
