#include "gtests/random/program.h"

#include "gtests/random/matrices.h"
#include "gtests/random/statements.h"

namespace glslx::test {
namespace {

constexpr size_t kBufferBytes = 16384;

constexpr std::string_view kProgramHead = R"(#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_control_flow_attributes : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#ifdef FOR_UPSTREAM
// Upstream makes any choice by a specialization constant an OpSpecConstantOp, even where that is invalid.
#define CONDITION(c) ((c) && lane < 8u)
#else
#define CONDITION(c) (c)
#endif
layout(constant_id = 0) const uint COUNT = 1u;
layout(constant_id = 1) const int NUMBER = 5;
layout(constant_id = 2) const bool FLAG = false;
layout(constant_id = 3) const uint TILE = 16u;
const int DERIVED = (NUMBER ^ 77) * int(COUNT) + (FLAG ? 3 : -NUMBER);
uint hash;
uint table[COUNT + 1u];
)";

constexpr std::string_view kComputeHead = R"(layout(local_size_x = 8) in;
#define lane gl_LocalInvocationIndex
#define SHARED shared
)";

constexpr std::string_view kFragmentHead = R"(layout(location = 0) flat in uvec2 passed;
layout(location = 0) out vec4 pixel;
#define lane uint(gl_FragCoord.x)
#define SHARED
void sieve() { if (hash % 11u == 0u) discard; }
)";

// Each invocation has its own part of all memory that is written.
constexpr std::string_view kProgramInterface =
    R"(layout(binding = 0, $0) readonly buffer In { $1 given[8]; uint words[8]; };
layout(binding = 2, $0) uniform Constants { $1 common_part; uint uniform_word; };
layout(buffer_reference, $0) readonly buffer Reference { uint8_t pad; $1 part[8]; };
layout(push_constant) uniform Push { Reference reference; };
layout(binding = 1, $2) buffer Out { uint hashes[8]; $3 results[8]; };
SHARED $4 in_shared[8];
$4 global;
uvec4 seed;
)";

constexpr std::string_view kMainStart = R"(void main() {
hash = words[lane];
seed = hash * uvec4(1u, 40503u, 69069u, 2654435761u) >> uvec4(0u, 28u, 16u, 1u);
for (uint i = 0u; i <= COUNT; ++i) table[i] = i;
$0 = $1;
)";

/// The sign of a float zero is the driver's choice, so none may stay in the output.
std::string move_floats_off_zero(const std::string& place, const ValueType& type) {
  if (type.shape == Shape::Scalar && type.base == Base::Float) return fill("$0 += $1(16);\n", {place, type.name});
  std::string text;
  for (size_t i = 0; i < type.parts.size(); ++i) text += move_floats_off_zero(place + type.selector(i), *type.parts[i]);
  return text;
}

class ProgramWriter {
 public:
  ProgramWriter(Random& random, ProgramStage stage)
      : random_(random), is_fragment_(stage == ProgramStage::Fragment), types_(random) {}

  std::string write() {
    // The driver takes long over each access to memory, so a program reads its input in only one of the three ways.
    const Variable input{random_.word({"given[lane]", "common_part", "reference.part[lane]"}), &integer_type(), false};
    const Variable output{"results[lane]", &types_.any()};
    const Variable global{random_.one_in(4) ? "in_shared[lane]" : "global", &types_.any()};
    const Variable seed{"seed", &types_.basic(Base::Uint, 32, 4)};
    std::string text(kProgramHead);
    text += is_fragment_ ? kFragmentHead : kComputeHead;
    text += types_.struct_declarations();
    text += fill(kProgramInterface, {layout(), input.type->name, layout(), output.type->name, global.type->name});

    const ValueType& integer = types_.basic(Base::Int, 32);
    std::vector<Variable>& variables = expressions_.variables;
    variables = {input,
                 output,
                 global,
                 seed,
                 {"table[lane % uint(table.length())]", &types_.word()},
                 {random_.word({"NUMBER", "DERIVED"}), &integer, false},
                 {"FLAG", &types_.boolean(), false}};
    if (is_fragment_) variables.push_back({"passed", &types_.basic(Base::Uint, 32, 2), false});
    for (uint32_t count = random_.below(4); count > 0; --count) text += statements_.function();

    const MatrixCode matrices = !is_fragment_ && random_.one_in(4) ? random_matrix_code(random_) : MatrixCode{};
    text += matrices.globals;
    text += fill(kMainStart, {global.name, expressions_.literal(*global.type)});
    text += statements_.sequence(matrices.globals.empty() ? 5 : 2);
    for (const Variable& variable : variables) {
      if (variable.name != output.name) text += Statements::observe(variable.name, *variable.type);
    }
    if (random_.one_in(2)) text += fill("$0 = $1;\n", {output.name, expressions_.value(*output.type, 1)});
    text += move_floats_off_zero(output.name, *output.type) + matrices.statements;
    if (is_fragment_) text += "sieve();\npixel = unpackUnorm4x8(hash);\n";
    return text + "hashes[lane] = hash;\n}\n";
  }

 private:
  /// The input is random bits, which only integers can take.
  const ValueType& integer_type() {
    for (;;) {
      if (const ValueType& type = types_.any(); type.has_only_integers()) return type;
    }
  }

  std::string layout() {
    return fill("$0, $1", {random_.word({"std140", "std430", "scalar"}), random_.word({"row_major", "column_major"})});
  }

  Random& random_;
  bool is_fragment_;
  TypePool types_;
  Expressions expressions_{random_, types_};
  Statements statements_{random_, types_, expressions_};
};

}  // namespace

RandomProgram random_program(uint32_t seed, ProgramStage stage) {
  Random random(seed);
  RandomProgram program{
      stage, ProgramWriter(random, stage).write(), std::vector<std::byte>(kBufferBytes), kBufferBytes, {}};
  for (std::byte& byte : program.input) byte = static_cast<std::byte>(random.bits());
  program.constants = {
      {0, random.between(1, 3)}, {1, static_cast<uint32_t>(random.bits())}, {2, random.below(2)}, {3, 8}};
  return program;
}

}  // namespace glslx::test
