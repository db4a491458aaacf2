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
