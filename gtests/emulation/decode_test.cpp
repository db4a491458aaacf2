// What a decode function may do with the reference to its block, when that lies in a storage buffer.

#include <numeric>

#include "gtests/emulation/emulated.h"
#include "gtests/support/pattern.h"
#include "gtests/support/random.h"

namespace glslx::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Decodes four blocks from a buffer whose words count up from 0. `types` defines `Block`, and `body` is that of the
/// decode function.
std::string decoding(const std::string& types, const std::string& body, const std::string& array = "uint words[];",
                     const std::string& start = "words, 0") {
  return fill(R"(
      layout(buffer_reference, buffer_reference_align = 4) buffer Word { uint value; };
      layout(push_constant) uniform Addresses { Word first; };
      $0
      layout(binding = 0) readonly buffer In { $2 };
      layout(binding = 1) buffer Out { uint y[]; };
      uint decode(const in Block b, const in uint block[1], const in uint inside[1]) { $1 }
      void main() {
        coopmat<uint, SCOPE, 1, 4, gl_MatrixUseA> m;
        coopMatLoadTensorNV(m, $3, setTensorLayoutDimensionNV(createTensorLayoutNV(1), 4), decode);
        coopMatStore(m, y, 0, 4, 0);
      })",
              {types, body, array, start});
}

std::vector<uint32_t> decoded(const std::string& source, const std::map<uint32_t, uint32_t>& constants = {}) {
  std::vector<uint32_t> words(256);
  std::iota(words.begin(), words.end(), 0);
  return run_on<uint32_t>(compile_emulated(source), words, 4, constants);
}

constexpr const char* kPair = "layout(buffer_reference, buffer_reference_align = 4) buffer Block { uint a, b; };";

TEST(Decode, FollowsTheReferenceThroughCastsVariablesAndCalls) {
  const std::string types =
      kPair +
      std::string("void pass(Block from, out Word to) { to = Word(from); } uint read(Word w) { return w.value; }");
  EXPECT_THAT(decoded(decoding(types, "Word w; pass(b, w); return read(w) + 100 * b.b;")),
              ElementsAre(100, 302, 504, 706));
}

TEST(Decode, FollowsArithmeticOnTheAddress) {
  EXPECT_THAT(decoded(decoding(kPair, "return Word(uint64_t(b) + 12).value + 100 * (b + 2).a;")),
              ElementsAre(403, 605, 807, 1009));
}

TEST(Decode, TellsItsBlockFromOtherReferences) {
  const std::string types = kPair + std::string("uint read(Word w) { return w.value; }");
  EXPECT_THAT(
      decoded(decoding(types, "return read(block[0] % 2 == 0 ? Word(b) : first + 50) + 100 * (first + 9).value;",
                       "uint words[];", "words, 20")),
      ElementsAre(920, 950, 924, 950));
}

TEST(Decode, LoadsStructsMatricesAndWideScalarsWhole) {
  const std::string types = R"(struct Parts { uvec2 pair; uint64_t wide; uint list[2]; };
      layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Block { Parts parts; layout(row_major) mat2x3 m; };)";
  const std::string body = R"(Parts p = b.parts; mat2x3 m = b.m; vec3 column = b.m[1];
      return p.pair.y | uint(p.wide >> 32) << 6 | p.list[1] << 12 | floatBitsToUint(m[0][2]) << 18 | floatBitsToUint(column.y) << 24;)";
  const auto at = [](uint32_t first) {
    return (first + 1) | (first + 3) << 6 | (first + 5) << 12 | (first + 10) << 18 | (first + 9) << 24;
  };
  EXPECT_THAT(decoded(decoding(types, body)), ElementsAre(at(0), at(12), at(24), at(36)));
}

TEST(Decode, StartsAtTheMemberAndElementOfTheLoad) {
  EXPECT_THAT(decoded(decoding(kPair, "return b.a;", "uvec4 before; uint rows[4][16];", "rows[gl_NumWorkGroups.x], 4")),
              ElementsAre(24, 26, 28, 30));
}

TEST(Decode, StepsByThePaddedSizeOfABlock) {
  const std::string padded = "layout(buffer_reference) buffer Block { uvec4 a; uint b; };";
  EXPECT_THAT(decoded(decoding(padded, "return b.b;")), ElementsAre(4, 12, 20, 28));
  const std::string packed =
      "layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Block { uint a; uvec4 b; };";
  EXPECT_THAT(decoded(decoding(packed, "return b.a;")), ElementsAre(0, 5, 10, 15));
  const std::string like_array =
      "struct S { uvec4 a; uint b; }; layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Block { S s; "
      "}; layout(scalar) buffer;";
  EXPECT_THAT(decoded(decoding(like_array, "return b.s.b;", "S blocks[];", "blocks, 0")), ElementsAre(4, 9, 14, 19));
  const std::string specialized =
      "layout(constant_id = 0) const int N = 1; layout(buffer_reference, buffer_reference_align = 4) buffer Block { "
      "uint a[N]; };";
  EXPECT_THAT(decoded(decoding(specialized, "return b.a[0];"), {{0, 7}}), ElementsAre(0, 7, 14, 21));
}

TEST(Decode, StepsByTheStrideOfAnArrayOfVectors) {
  const std::string block = "layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Block { uvec3 v; };";
  EXPECT_THAT(decoded(decoding(block + "layout(scalar) buffer;", "return b.v.y;", "uvec3 all[];", "all, 0")),
              ElementsAre(1, 4, 7, 10));
}

TEST(Decode, WarnsIfTheSizeOfABlockIsAGuess) {
  const auto strictly = [](const std::string& members, const std::string& array = "uint words[];") {
    compile_emulated(decoding("layout(buffer_reference) buffer Block { " + members + " };", "return b.a.x;", array),
                     {.refuses_warnings = true});
  };
  EXPECT_THAT([&] { strictly("uvec4 a; uint b;"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("32 bytes as in std430, and not as 20")));
  EXPECT_NO_THROW(strictly("uvec4 a; uint b, padding[3];"));
  EXPECT_NO_THROW(strictly("uvec3 a;", "uvec3 words[];"));
}

TEST(Decode, IsNotCalledOutsideTheTensor) {
  const Words module = compile_emulated(kPair + std::string(R"(
      layout(binding = 0) buffer In { uint x[]; };
      layout(binding = 1) buffer Out { uint calls; };
      uint count(const in Block b, const in uint block[2], const in uint inside[2]) { return atomicAdd(calls, 1); }
      void main() {
        coopmat<uint, SCOPE, 5, 7, gl_MatrixUseA> m;
        const tensorLayoutNV<2, 1> whole = setTensorLayoutDimensionNV(createTensorLayoutNV(2, 1), 3, 4);
        coopMatLoadTensorNV(m, x, 0, sliceTensorLayoutNV(whole, -1, 5, 1, 7), count);
      })"));
  EXPECT_THAT(run_on<uint32_t>(module, std::vector<uint32_t>(64), 1), ElementsAre(3 * 3));
}

TEST(Decode, KeepsTheIndexOfADescriptor) {
  const std::string text = disassemble(compile_emulated(kPair + std::string(R"(
      layout(binding = 0) readonly buffer In { uint x[]; } inputs[];
      uint decode(const in Block b, const in uint block[1], const in uint inside[1]) { return b.b; }
      void main() {
        coopmat<uint, SCOPE, 1, 4, gl_MatrixUseA> m;
        coopMatLoadTensorNV(m, inputs[nonuniformEXT(gl_WorkGroupID.x)].x, 0, setTensorLayoutDimensionNV(createTensorLayoutNV(1), 4), decode);
      })")));
  EXPECT_TRUE(
      Pattern(R"((%\d+) = OpBitwiseAnd %uint %\d+ %uint_1048575[\s\S]*OpAccessChain \S+ %\d+ \1 )").found_in(text))
      << text;
  EXPECT_THAT(text, HasSubstr("StorageBufferArrayNonUniformIndexing"));
}

TEST(Decode, IsRefusedIfItWritesItsBlock) {
  EXPECT_THAT([] { compile_emulated(decoding(kPair, "return b.a = 1;")); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("anything but load from its block")));
}

TEST(BufferView, KeepsAConstantIndexOfADescriptorConstant) {
  const std::string text = disassemble(compile_emulated(R"(
      layout(binding = 0) buffer Data { uint x[]; } data[4];
      void main() {
        coopmat<uint, SCOPE, 8, 8, gl_MatrixUseA> m;
        coopMatLoadTensorNV(m, data[2].x, 0, setTensorLayoutDimensionNV(createTensorLayoutNV(1), 64));
        coopMatLoadTensorNV(m, data[3].x, 0, setTensorLayoutDimensionNV(createTensorLayoutNV(1), 64));
      })"));
  for (const std::string index : {"2", "3"})
    EXPECT_THAT(text, testing::ContainsRegex("OpAccessChain [^ ]+ %[0-9]+ %int_" + index + " %uint_0 "));
}

TEST(Tensor, MayLieInASharedArrayOfArrays) {
  const Words module = compile_emulated(R"(
      layout(binding = 0) buffer In { uint x[]; };
      layout(binding = 1) buffer Out { uint y[]; };
      struct Row { uint values[2]; };
      shared Row rows[3][2];
      void main() {
        coopmat<uint, SCOPE, 2, 4, gl_MatrixUseA> m;
        coopMatLoad(m, x, 0, 4, 0);
        coopMatStoreTensorNV(m, rows, 1, setTensorLayoutDimensionNV(createTensorLayoutNV(2), 2, 4));
        barrier();
        if (gl_LocalInvocationIndex < 2) y[gl_LocalInvocationIndex] = rows[1 + gl_LocalInvocationIndex][1].values[0];
      })");
  EXPECT_THAT(run_on<uint32_t>(module, std::vector<uint32_t>{10, 11, 12, 13, 14, 15, 16, 17}, 2), ElementsAre(12, 16));
}

TEST(BufferView, HasTheQualifiersOfItsMember) {
  const auto decorations = [](const std::string& qualifiers) {
    return disassemble(compile_emulated("layout(binding = 3, set = 2) " + qualifiers +
                                        R"( buffer Data { uint before; uvec4 x[]; } data;
        void main() {
          coopmat<uint8_t, SCOPE, 8, 8, gl_MatrixUseA> m;
          coopMatLoadTensorNV(m, data.x, 0, setTensorLayoutDimensionNV(createTensorLayoutNV(1), 64));
        })"));
  };
  const auto in_view = [](const char* decoration) {
    return testing::ContainsRegex(std::string("Decorate %(_struct_)?[0-9]+ (0 )?") + decoration);
  };
  EXPECT_THAT(decorations("readonly restrict"),
              testing::AllOf(in_view("Binding 3"), in_view("DescriptorSet 2"), in_view("NonWritable"),
                             HasSubstr("Restrict"), testing::Not(HasSubstr("Aliased"))));
  EXPECT_THAT(decorations("coherent restrict"),
              testing::AllOf(in_view("Aliased"), HasSubstr("%data Aliased"),
                             HasSubstr("MakePointerVisible|NonPrivatePointer"), testing::Not(HasSubstr("Restrict"))));
}

}  // namespace
}  // namespace glslx::test
