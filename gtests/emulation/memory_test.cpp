// What emulated loads and stores do to the arrays around them.

#include <cstring>
#include <numeric>

#include "SPIRV/module/inspect.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/walk.h"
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
  const auto bytes =
      lavapipe().run({.module = module, .input = std::as_bytes(std::span(input)), .output_size = outputs * sizeof(T)});
  std::vector<T> values(outputs);
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

/// Lavapipe flattens arrays, so its values would be right even with an index past an inner array. This counts the
/// indices into inner arrays in the helpers, each of which must be a remainder by that array's length.
int count_wrapped_indices(const Words& words) {
  using spirv::Op;
  const spirv::Module module = spirv::read(words).module.value();
  int count = 0;
  for (const spirv::Function& helper : std::span(module.functions()).subspan(1)) {
    for_each_in_blocks(helper, [&](spirv::InstId inst) {
      if (module[inst].opcode != Op::AccessChain) return;
      spirv::ResultId type = pointee_of(module, module.type_of(module.operands(inst)[0]));
      bool is_inner = false;
      for (const spirv::ResultId index : module.operands(inst).subspan(1)) {
        const Op kind = module.opcode_of(type);
        if (is_inner && kind == Op::TypeArray) {
          EXPECT_EQ(module.opcode_of(index), Op::UMod);
          const std::optional<uint64_t> length = integer_constant(module, module.operands_of(type)[1]);
          EXPECT_EQ(integer_constant(module, module.operands_of(index)[1]), length);
          ++count;
        }
        is_inner |= kind == Op::TypeArray || kind == Op::TypeRuntimeArray;
        type = module.operands_of(type)[kind == Op::TypeStruct ? integer_constant(module, index).value() : 0];
      }
    });
  }
  return count;
}

TEST(Memory, AMatrixRunsOnThroughArraysOfArrays) {
  struct Case {
    const char* globals;
    const char* body;
    int first_value;
    int wrapped_indices;
  };
  for (const Case& each : std::initializer_list<Case>{
           {"shared float tile[8][8];", "THROUGH(tile[0], 0, 8)", 0, 2},
           {"shared float tile[3][2][3][4];", "THROUGH(tile[0][0][1], 0, 8)", 0, 6},
           {"shared vec4 tile[9][2];", "THROUGH(tile[gl_WorkGroupID.x], 1, 2)", 0, 2},
           {"layout(constant_id = 0) const int N = 4; shared float tile[16][N];", "THROUGH(tile[0], 0, 8)", 0, 2},
           {"struct Row { float at[8]; }; shared Row rows[8];", "THROUGH(rows[0].at, 0, 8)", 0, 2},
           {"layout(binding = 0) buffer Cube { float cube[][2][4]; };", "coopMatLoad(m, cube[3][1], 0, 8, 0);", 28, 2},
           {"layout(binding = 0) buffer Cube { float cube[][4]; };",
            "coopMatLoad(m, cube[gl_NumWorkGroups.x], 0, 8, 0);", 4, 1},
           {"layout(buffer_reference) buffer Rows { float at[][4]; }; layout(push_constant) uniform P { Rows rows; };",
            "coopMatLoad(m, rows.at[2], 0, 8, 0);", 8, 0}}) {
    SCOPED_TRACE(each.globals);
    const Words module =
        compile_emulated(std::string(kFloatTile) + R"(
        #define THROUGH(array, start, stride) coopMatLoad(m, x, 0, 8, 0); coopMatStore(m, array, start, stride, 0); \
            barrier(); m = Tile(0); coopMatLoad(m, array, start, stride, 0);
        layout(binding = 0) buffer In { float x[]; }; layout(binding = 1) buffer Out { float y[]; };)" +
                         each.globals + "void main() { Tile m;" + each.body + "coopMatStore(m, y, 0, 8, 0); }");
    std::vector<float> expected(64);
    std::iota(expected.begin(), expected.end(), static_cast<float>(each.first_value));
    EXPECT_EQ(run_on_counting_floats<float>(module, 64), expected);
    EXPECT_EQ(count_wrapped_indices(module), each.wrapped_indices);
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
