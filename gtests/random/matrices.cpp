#include "gtests/random/matrices.h"

namespace glslx::test {
namespace {

// $0 is the factors' component type and $1 the accumulator's. `tidy` keeps floats small enough to stay exact.
constexpr std::string_view kMatrixGlobals = R"(#define SIDE $2
// The driver cannot unroll a loop with this bound.
#define ROUNDS max(12u, uniform_word & 1u)
#define A coopmat<$0, gl_ScopeSubgroup, SIDE, SIDE, gl_MatrixUseA>
#define B coopmat<$0, gl_ScopeSubgroup, SIDE, SIDE, gl_MatrixUseB>
#define C coopmat<$1, gl_ScopeSubgroup, SIDE, SIDE, gl_MatrixUseAccumulator>
shared $0 factors[96];
shared $1 sums[96];
struct Pair { uint tag; C tile; };
void tidy(inout C m) { for (int i = 0; i < m.length(); ++i) m[i] = $3; }
C product(A a, const B b, C c) { c = coopMatMulAdd(a, b, c); tidy(c); return c; }
void split(C m, out C same, out C twice) { same = m; twice = m + m; tidy(twice); }
)";

constexpr std::string_view kMatrixStart = R"(for (uint i = 0u; i < ROUNDS; ++i) {
factors[lane * 12u + i] = $0(int(hash >> i & 15u) - 7);
sums[lane * 12u + i] = $1(int(hash >> i + 9u & 15u) - 7);
}
barrier();
A a; B b;
coopMatLoad(a, factors, $2);
coopMatLoad(b, factors, $3);
C c = C($1(1)), tiles[2];
tiles[0] = C($1(2));
tiles[1] = c;
Pair pair = Pair(1u, c);
)";

class MatrixWriter {
 public:
  explicit MatrixWriter(Random& random) : random_(random) {
    const auto kind = random.pick<std::vector<const char*>>(
        {{"float16_t", "float"}, {"float16_t", "float16_t"}, {"int8_t", "int"}, {"uint8_t", "uint"}});
    factor_ = kind[0];
    sum_ = kind[1];
  }

  MatrixCode write() {
    const std::string tidied = factor_ == "float16_t" ? "clamp(m[i], $0(-15), $0(15))" : "m[i] & $0(1023)";
    MatrixCode code{fill(kMatrixGlobals, {factor_, sum_, random_.word({"8", "TILE"}), fill(tidied, {sum_})}),
                    fill(kMatrixStart, {factor_, sum_, address(), address()})};
    for (uint32_t count = random_.between(1, 3); count > 0; --count) code.statements += step(true);
    code.statements += fill(
        "barrier();\ncoopMatStore(c + pair.tile + tiles[0] + tiles[1], sums, $0);\nbarrier();\n"
        "for (uint i = 0u; i < ROUNDS; ++i) hash = hash * 31u + uint(int(sums[lane * 12u + i]));\n",
        {address()});
    return code;
  }

 private:
  /// An offset, a stride and a layout, all aligned as Vulkan asks.
  std::string address() {
    return fill("$0, 8, gl_CooperativeMatrixLayout$1Major",
                {random_.word({"0", "16", "32", "(uniform_word & 16u)"}), random_.word({"Row", "Column"})});
  }

  std::string accumulator() { return random_.word({"c", "c", "pair.tile", "tiles[1]", "tiles[uniform_word & 1u]"}); }

  std::string step(bool can_branch) {
    if (can_branch && random_.one_in(3)) {
      return fill(random_.word({"if ((uniform_word & 4u) == 0u) {\n$0} else {\n$1}\n",
                                "for (uint k = 0u; k < COUNT; ++k) {\n$0if (k == (uniform_word & 3u)) break;\n$1}\n"}),
                  {step(false), step(false)});
    }
    const std::string pattern = random_.word({
        "$0 = product(a, b, $1);\n",
        "$0 = coopMatMulAdd(a, b, $1);\ntidy($0);\n",
        "$0 = $1 - $2;\ntidy($0);\n",
        "$0 = -$1 + $3(3) * $2;\ntidy($0);\n",
        "$0 *= $1;\ntidy($0);\n",
        "$0 += C($3(5));\ntidy($0);\n",
        "split($1, c, pair.tile);\n",
        "coopMatLoad($0, sums, $4);\n",
        "coopMatLoad(b, factors, $4);\n",
        "for (int i = 0; i < a.length(); ++i) a[i] = $5(int(a[i]) + 3 & 7);\n",
        "$0 = C(coopmat<float, gl_ScopeSubgroup, SIDE, SIDE, gl_MatrixUseAccumulator>($1));\n",
    });
    return fill(pattern, {accumulator(), accumulator(), accumulator(), sum_, address(), factor_});
  }

  Random& random_;
  std::string factor_;
  std::string sum_;
};

}  // namespace

MatrixCode random_matrix_code(Random& random) { return MatrixWriter(random).write(); }

}  // namespace glslx::test
