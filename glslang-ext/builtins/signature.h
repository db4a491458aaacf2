#pragma once

#include <cstdint>
#include <string_view>

#include "glslang-ext/tree/basic_name.h"
#include "glslang-ext/tree/opaque.h"

// A signature such as "V:bool(V, V)" stands for a family of overloads. Each type in it is a keyword, an array such as
// "vec3[3]", a long vector such as "float<8>", or one of:
//   T   a scalar or vector          V   a vector               S   a scalar, and S2 to S4 a vector of that size
//   M   a matrix                    N   M transposed           Q   a square matrix
//   C   a column of M               R   a row of M             W   the first argument's cooperative vector type
// Their components range over the scalars that the table row lists, unless followed by ":" and a scalar keyword, or by
// ":signed" or ":unsigned" for an integer of the same width. A `Passing` word may precede a parameter.

namespace glslx {

enum class Shape : uint8_t {
  Void,
  Fixed,
  Generic,
  Matrix,
  Transposed,
  Square,
  Column,
  Row,
  CoopVector,
  LongVector,
  Sampler,  ///< A combined sampler of floats, with `rows` axes. It has layers if `length` is 1.
  RayType
};
enum class Component : uint8_t { Listed, Fixed, Signed, Unsigned };

enum class Passing : uint8_t {
  Value,
  Highp,     ///< `highp`: the function never works at a lower precision.
  BitCount,  ///< `count`: a number of bits, which lends no precision to the result.
  Constant,  ///< `const`: a constant or a specialization expression.
  Out,       ///< `out`
  Atomic,    ///< `atomic`: a place in buffer or shared memory, of exactly that type.
  Input,     ///< `in`: a place in an input of the stage.
  Handle,    ///< A value of an opaque type, which stays a place.
  // Each of these three is the location of a variable, which the instruction takes in its place.
  Payload,     ///< `payload`
  Callable,    ///< `callable`
  Attributes,  ///< `attributes`
  Widened,     ///< `wide`: a scalar that is repeated to the size of the result.
};

/// It is small, since each row of the table has room for the most parameters that any has.
struct Pattern {
  Shape shape : 5 = Shape::Void;
  Component component : 3 = Component::Listed;
  Scalar scalar : 5 = Scalar::Bool;
  uint8_t rows : 3 = 1;
  uint8_t columns : 3 = 1;
  OpaqueKind ray_type : 5 = OpaqueKind::Count;
  uint8_t length = 0;  ///< Of an array or a long vector.
  Passing passing = Passing::Value;
};
static_assert(kScalarCount <= 1 << 5);

struct Signature {
  static constexpr uint32_t kMaxParameters = 15;

  /// False for a function whose arguments a rule of its own checks.
  bool is_given = false;
  uint8_t min_rows = 1;
  uint8_t max_rows = 1;
  uint8_t max_columns = 1;  ///< Above 1, matrices range from 2 columns on.
  uint8_t parameter_count = 0;
  Pattern result;
  Pattern parameters[kMaxParameters];
};

namespace signature_detail {

/// Not constexpr, so that a mistake in a table stops the build.
void malformed_signature();
void too_many_parameters();

constexpr Passing take_passing(std::string_view& text) {
  const size_t space = text.find(' ');
  if (space == std::string_view::npos) return Passing::Value;
  const std::string_view word = text.substr(0, space);
  text.remove_prefix(space + 1);
  if (word == "const") return Passing::Constant;
  if (word == "highp") return Passing::Highp;
  if (word == "count") return Passing::BitCount;
  if (word == "out") return Passing::Out;
  if (word == "in") return Passing::Input;
  if (word == "atomic") return Passing::Atomic;
  if (word == "payload") return Passing::Payload;
  if (word == "callable") return Passing::Callable;
  if (word == "attributes") return Passing::Attributes;
  if (word != "wide") malformed_signature();
  return Passing::Widened;
}

constexpr void read_component(std::string_view text, Pattern& pattern) {
  if (text == "signed" || text == "unsigned") {
    pattern.component = text == "signed" ? Component::Signed : Component::Unsigned;
    return;
  }
  const std::optional<BasicName> name = parse_basic_name(text);
  if (!name) malformed_signature();
  pattern.component = Component::Fixed;
  pattern.scalar = name->scalar;
  if (name->rows > 1) pattern.rows = name->rows;
  pattern.columns = name->columns;
}

constexpr Pattern read_pattern(std::string_view text, Signature& signature) {
  Pattern pattern{.shape = Shape::Fixed, .passing = take_passing(text)};
  if (text == "void") return Pattern{};
  if (constexpr std::string_view kSampler = "sampler"; text.starts_with(kSampler)) {
    return Pattern{.shape = Shape::Sampler,
                   .rows = static_cast<uint8_t>(text[kSampler.size()] - '0'),
                   .length = static_cast<uint8_t>(text.ends_with("Array")),
                   .passing = Passing::Handle};
  }
  for (const RayTypeName& row : kRayTypeNames) {
    if (text[0] == row.name[0] && text == row.name)
      return Pattern{.shape = Shape::RayType, .ray_type = row.kind, .passing = Passing::Handle};
  }
  if (const size_t open = text.find_first_of("[<"); open != std::string_view::npos) {
    if (text[open] == '<') pattern.shape = Shape::LongVector;
    for (const char digit : text.substr(open + 1, text.size() - open - 2))
      pattern.length = static_cast<uint8_t>(pattern.length * 10 + digit - '0');
    text = text.substr(0, open);
  }
  if (text[0] >= 'a') {
    read_component(text, pattern);
    return pattern;
  }
  const size_t colon = text.find(':');
  if (colon != std::string_view::npos) read_component(text.substr(colon + 1), pattern);
  if (text[0] == 'W') return Pattern{.shape = Shape::CoopVector};
  if (text[0] == 'S') {
    if (text.size() > 1 && text[1] != ':') pattern.rows = static_cast<uint8_t>(text[1] - '0');
    return pattern;
  }

  constexpr std::string_view kLetters = "TVMNQCR";
  constexpr Shape kShapes[] = {Shape::Generic, Shape::Generic, Shape::Matrix, Shape::Transposed,
                               Shape::Square,  Shape::Column,  Shape::Row};
  static_assert(std::size(kShapes) == kLetters.size());
  const size_t letter = kLetters.find(text[0]);
  if (letter == std::string_view::npos) malformed_signature();
  pattern.shape = kShapes[letter];
  signature.max_rows = 4;
  if (text[0] != 'T') signature.min_rows = 2;
  if (pattern.shape != Shape::Generic && pattern.shape != Shape::Square) signature.max_columns = 4;
  return pattern;
}

}  // namespace signature_detail

constexpr Signature parse_signature(std::string_view text) {
  Signature signature;
  if (text.empty()) return signature;
  signature.is_given = true;
  const size_t open = text.find('(');
  signature.result = signature_detail::read_pattern(text.substr(0, open), signature);
  text.remove_prefix(open + 1);
  while (text.size() > 1) {
    const size_t end = text.find_first_of(",)");
    const Pattern parameter = signature_detail::read_pattern(text.substr(0, end), signature);
    if (signature.parameter_count == Signature::kMaxParameters) signature_detail::too_many_parameters();
    signature.parameters[signature.parameter_count++] = parameter;
    text.remove_prefix(text[end] == ',' ? end + 2 : end);
  }
  return signature;
}

}  // namespace glslx
