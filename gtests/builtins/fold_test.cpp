#include <gtest/gtest.h>

#include <cstring>
#include <iomanip>
#include <random>
#include <set>
#include <span>
#include <sstream>

#include "SPIRV/module/reader.h"
#include "glslang-ext/builtins/function.h"
#include "gtests/builtins/fold_rules.h"
#include "gtests/support/compile.h"
#include "gtests/support/kernel.h"

namespace glslx::test {
namespace {

using Numbers = std::vector<Number>;
/// The components of each operand.
using Sample = std::vector<Numbers>;

constexpr ScalarSet kScalars = kArithmeticScalars | Scalar::Bool;
constexpr size_t kRandomSamples = 32;
constexpr size_t kFormsPerShader = 24;

constexpr std::string_view kPrelude = R"(#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_spirv_intrinsics : require
)";

/// Without SignedZeroInfNanPreserve and RoundingModeRTE at each width, a device has a choice of results.
constexpr std::string_view kFloatControls = R"(
spirv_execution_mode(capabilities = [4466], 4461, 16);
spirv_execution_mode(4461, 32);
spirv_execution_mode(4461, 64);
spirv_execution_mode(capabilities = [4467], 4462, 16);
spirv_execution_mode(4462, 32);
spirv_execution_mode(4462, 64);
)";

/// An expression of the operands `$0`, `$1` and so on.
struct Form {
  std::string rule;
  std::string expression;
  BasicName result;
  std::vector<BasicName> operands;
};

size_t component_count(BasicName type) { return size_t{type.rows} * type.columns; }
size_t bytes_of(Scalar scalar) { return bits_of(scalar) / 8; }

std::string spelling(BasicName type) {
  if (type.rows == 1) return info(type.scalar).name;
  const std::string shape = type.columns == 1 ? "vec" : "mat" + std::to_string(type.columns) + "x";
  return info(type.scalar).prefix + shape + std::to_string(type.rows);
}

std::vector<Scalar> members(ScalarSet set) {
  std::vector<Scalar> scalars;
  for (uint32_t index = 0; index < kScalarCount; ++index) {
    if (set.has(static_cast<Scalar>(index))) scalars.push_back(static_cast<Scalar>(index));
  }
  return scalars;
}

Numbers edge_integers(Scalar scalar) {
  const uint64_t ones = UINT64_MAX >> (64 - bits_of(scalar));
  const uint64_t top = ones / 2 + 1;
  // Rounding this to a double first would leave a tie between two floats.
  const uint64_t above_tie = top / 2 + (top >> 25) + 1;
  std::set<uint64_t> patterns{0, 1, 2, 7, bits_of(scalar) - 1, 32, top - 1, top, ones - 6, ones, above_tie};
  patterns.insert(0x9E3779B97F4A7C15 & ones);
  Numbers numbers;
  for (const uint64_t bits : patterns) numbers.push_back({scalar, bits});
  return numbers;
}

/// None is subnormal, since a device may take those for zero.
Numbers edge_floats(Scalar scalar, Floats floats) {
  std::vector<double> values{0.5, -0.5, 1, -1, -1.5, 2, -2, 3, -3};
  if (floats != Floats::Short) {
    const uint64_t infinity = encode_float(HUGE_VAL, scalar);
    const double largest = decode_float(infinity - 1, scalar);
    const double smallest = decode_float(uint64_t{1} << info(scalar).mantissa_bits, scalar);
    const double above_one = decode_float(encode_float(1, scalar) + 1, scalar);
    values = {0, 0.1, 0.5, -0.75, 1, -1, above_one, -1.5, 2.5, 3.14, -128.5, 255.75, 2049, largest, smallest};
    if (scalar != Scalar::Float16) values.insert(values.end(), {-0x1p31, 0x1.8p63});
  }
  if (floats == Floats::Special) values.insert(values.end(), {-0.0, HUGE_VAL, -HUGE_VAL, std::nan("")});
  Numbers numbers;
  for (const double value : values) numbers.push_back({scalar, encode_float(value, scalar)});
  return numbers;
}

Numbers edge_values(Scalar scalar, Floats floats) {
  if (scalar == Scalar::Bool) return {{scalar, 0}, {scalar, 1}};
  return is_float(scalar) ? edge_floats(scalar, floats) : edge_integers(scalar);
}

/// A scalar operand counts for every component.
Point point_at(const Form& form, const Sample& sample, size_t component) {
  Point point{form.result.scalar};
  point.is_on_diagonal = component % (form.operands[0].rows + 1) == 0;
  for (const Numbers& operand : sample) point.operands.push_back(operand[std::min(component, operand.size() - 1)]);
  return point;
}

/// Makes the operands of a form from edge values, such that its result is defined.
class Sampler {
 public:
  explicit Sampler(const Form& form) : form_(form), rule_(fold_rule(form.rule)) {
    for (const BasicName operand : form.operands) {
      edges_.push_back(edge_values(operand.scalar, rule_.floats));
      width_ = std::max(width_, component_count(operand));
    }
  }

  /// Every combination for one or two scalars, and otherwise a fixed random choice.
  std::vector<Sample> samples() {
    std::vector<Sample> samples;
    if (width_ > 1 || edges_.size() > 2) {
      while (samples.size() < kRandomSamples) samples.push_back(draw());
      // Chance would hardly ever make whole operands equal.
      if (form_.rule == "==" || form_.rule == "!=") samples[0][1] = samples[0][0];
      return samples;
    }
    for (const Number first : edges_[0]) {
      if (edges_.size() == 1) samples.push_back({{first}});
      for (size_t i = 0; edges_.size() == 2 && i < edges_[1].size(); ++i) samples.push_back({{first}, {edges_[1][i]}});
    }
    std::erase_if(samples, [&](const Sample& sample) { return !is_defined(sample, 0); });
    return samples;
  }

 private:
  bool is_defined(const Sample& sample, size_t component) const {
    return rule_.is_defined == nullptr || rule_.is_defined(point_at(form_, sample, component));
  }

  Sample draw() {
    Sample sample;
    for (const BasicName operand : form_.operands) sample.emplace_back(component_count(operand));
    for (size_t component = 0, tries = 0; component < width_; ++tries) {
      if (tries == 10000) throw std::runtime_error("no edge values suit " + form_.expression);
      for (size_t i = 0; i < sample.size(); ++i) {
        if (component < sample[i].size()) sample[i][component] = edges_[i][random_() % edges_[i].size()];
      }
      if (is_defined(sample, component)) ++component;
    }
    return sample;
  }

  const Form& form_;
  FoldRule rule_;
  std::vector<Numbers> edges_;
  size_t width_ = 1;
  std::mt19937 random_;
};

std::string literal(Number number) {
  if (number.scalar == Scalar::Bool) return number.bits != 0 ? "true" : "false";
  std::ostringstream text;
  if (!is_float(number.scalar)) {
    text << info(number.scalar).name << "(0x" << std::hex << number.bits << "ul)";
  } else if (std::isfinite(number.value())) {
    text << info(number.scalar).name << "(" << std::showpoint << std::setprecision(17) << number.value() << "lf)";
  } else {
    const uint64_t bits = encode_float(static_cast<double>(number.value()), Scalar::Float32);
    text << info(number.scalar).name << "(uintBitsToFloat(0x" << std::hex << bits << "u))";
  }
  return text.str();
}

std::string with_operands(const Form& form, const std::vector<std::string>& operands) {
  std::string text = form.expression;
  for (size_t at = text.find('$'); at != std::string::npos; at = text.find('$', at)) {
    text.replace(at, 2, operands.at(text[at + 1] - '0'));
  }
  return text;
}

std::string constant_expression(const Form& form, const Sample& sample) {
  std::vector<std::string> operands;
  for (size_t i = 0; i < sample.size(); ++i) {
    std::string text;
    for (const Number number : sample[i]) text += (text.empty() ? "" : ", ") + literal(number);
    operands.push_back(sample[i].size() == 1 ? text : spelling(form.operands[i]) + "(" + text + ")");
  }
  return with_operands(form, operands);
}

void append_constant(const spirv::Module& module, spirv::ResultId id, Scalar scalar, Numbers& numbers) {
  using spirv::Op;
  const Op opcode = module.opcode_of(id);
  const std::span<const uint32_t> words = module.operands_of(id);
  if (opcode == Op::ConstantComposite) {
    for (const spirv::ResultId part : words) append_constant(module, part, scalar, numbers);
  } else if (opcode == Op::ConstantTrue || opcode == Op::ConstantFalse) {
    numbers.push_back({scalar, opcode == Op::ConstantTrue ? 1U : 0U});
  } else if (opcode == Op::Constant) {
    const uint64_t bits = words[0] | (words.size() == 2 ? uint64_t{words[1]} << 32 : 0);
    numbers.push_back({scalar, bits & UINT64_MAX >> (64 - bits_of(scalar))});
  } else {
    throw std::runtime_error("a value was not folded");
  }
}

/// For the overloads that only upstream has.
glslang_ext::Options permissive() {
  glslang_ext::Options options = vulkan13();
  options.permissive = true;
  return options;
}

/// The components of all the results, as the module holds them.
Numbers folded_results(const Form& form, const std::vector<Sample>& samples) {
  const std::string type = spelling(form.result) + "[" + std::to_string(samples.size()) + "]";
  std::string source = std::string(kPrelude) + "const " + type + " folded = {\n";
  for (const Sample& sample : samples) source += constant_expression(form, sample) + ",\n";
  source += "};\n" + type + " results;\nvoid main() { results = folded; }\n";

  const spirv::Module module = spirv::read(compile_valid(source, permissive())).module.value();
  Numbers numbers;
  for (const spirv::InstId instruction : module.functions().at(0).blocks.at(0).instructions) {
    if (module[instruction].opcode != spirv::Op::Store) continue;
    append_constant(module, module.operands(instruction)[1], form.result.scalar, numbers);
  }
  return numbers;
}

/// A buffer block of arrays in scalar layout.
struct Buffer {
  /// Returns the array's offset.
  size_t add(BasicName type, const std::string& name, size_t length) {
    const size_t size = bytes_of(type.scalar);
    const size_t offset = (bytes.size() + size - 1) / size * size;
    bytes.resize(offset + length * component_count(type) * size);
    members += spelling(type) + " " + name + "[" + std::to_string(length) + "];\n";
    return offset;
  }

  std::string members;
  std::vector<std::byte> bytes;
};

/// One shader that computes several forms from buffer values. Each workgroup takes one sample of each form.
class Batch {
 public:
  void add(const Form& form, const std::vector<Sample>& samples) {
    const std::string name = "form" + std::to_string(places_.size());
    const std::string index = "[min(gl_WorkGroupID.x, " + std::to_string(samples.size() - 1) + "u)]";
    std::vector<std::string> operands;
    for (size_t i = 0; i < form.operands.size(); ++i) {
      const std::string array = name + "_" + std::to_string(i);
      size_t offset = input_.add(form.operands[i], array, samples.size());
      for (const Sample& sample : samples) {
        for (const Number& number : sample[i]) {
          std::memcpy(&input_.bytes[offset], &number.bits, bytes_of(number.scalar));
          offset += bytes_of(number.scalar);
        }
      }
      operands.push_back(array + index);
    }
    const size_t offset = output_.add(form.result, name, samples.size());
    places_.push_back({form.result.scalar, offset, output_.bytes.size()});
    body_ += name + index + " = " + with_operands(form, operands) + ";\n";
    groups_ = std::max(groups_, static_cast<uint32_t>(samples.size()));
  }

  /// The components of all the results, for each form.
  std::vector<Numbers> run() const {
    const Words module = compile_valid(std::string(kPrelude).append(kFloatControls) +  //
                                           "layout(binding = 0, scalar) readonly buffer In {\n" + input_.members +
                                           "};\n" + "layout(binding = 1, scalar) buffer Out {\n" + output_.members +
                                           "};\n" + "void main() {\n" + body_ + "}\n",
                                       permissive());
    const std::vector<std::byte> bytes = lavapipe().run(
        {.module = module, .input = input_.bytes, .output_size = output_.bytes.size(), .groups = {groups_, 1, 1}});
    std::vector<Numbers> results;
    for (const auto& [scalar, begin, end] : places_) {
      Numbers& numbers = results.emplace_back();
      for (size_t offset = begin; offset < end; offset += bytes_of(scalar)) {
        std::memcpy(&numbers.emplace_back(Number{scalar, 0}).bits, &bytes[offset], bytes_of(scalar));
      }
    }
    return results;
  }

 private:
  struct Place {
    Scalar scalar;
    size_t begin;
    size_t end;
  };

  Buffer input_;
  Buffer output_;
  std::vector<Place> places_;
  std::string body_;
  uint32_t groups_ = 0;
};

bool agree(const FoldRule& rule, const Point& point, Number folded, Number computed) {
  if (folded.bits == computed.bits) return true;
  if (!is_float(folded.scalar)) return false;
  const double ours = decode_float(folded.bits, folded.scalar);
  const double device = decode_float(computed.bits, computed.scalar);
  if (std::isnan(ours) || std::isnan(device)) return std::isnan(ours) && std::isnan(device);
  if (ours == device) return rule.floats != Floats::Special;  // Zeros of two signs.
  const bool is_subnormal = encode_float(std::fabs(ours), folded.scalar) >> info(folded.scalar).mantissa_bits == 0;
  if (is_subnormal && device == 0) return true;
  // The bound is on the distance from the exact result, which folding rounds too.
  return rule.error != nullptr && std::isfinite(ours) &&
         std::fabs(ours - device) <= rule.error(point, ours) + point.ulp(ours) / 2;
}

/// Reports the first result of a form that differs. Returns the number of results.
size_t compare(const Form& form, const std::vector<Sample>& samples, const Numbers& computed) {
  const FoldRule rule = fold_rule(form.rule);
  const Numbers folded = folded_results(form, samples);
  EXPECT_EQ(folded.size(), computed.size()) << form.expression;
  const size_t width = component_count(form.result);
  for (size_t i = 0; i < folded.size(); ++i) {
    const Sample& sample = samples.at(i / width);
    if (agree(rule, point_at(form, sample, i % width), folded[i], computed.at(i))) continue;
    ADD_FAILURE() << constant_expression(form, sample) << "\ncomponent " << i % width << " folds to "
                  << literal(folded[i]) << ", but lavapipe gives " << literal(computed[i]);
    break;
  }
  return samples.size();
}

void check(const std::vector<Form>& forms) {
  ASSERT_FALSE(forms.empty());
  size_t count = 0;
  for (size_t first = 0; first < forms.size(); first += kFormsPerShader) {
    const auto some = std::span(forms).subspan(first, std::min(kFormsPerShader, forms.size() - first));
    Batch batch;
    std::vector<std::vector<Sample>> samples;
    for (const Form& form : some) {
      samples.push_back(Sampler(form).samples());
      ASSERT_FALSE(samples.back().empty()) << form.expression;
      batch.add(form, samples.back());
    }
    const std::vector<Numbers> computed = batch.run();
    for (size_t i = 0; i < some.size(); ++i) count += compare(some[i], samples[i], computed[i]);
  }
  testing::Test::RecordProperty("forms", std::to_string(forms.size()));
  testing::Test::RecordProperty("values", std::to_string(count));
}

Form binary(const std::string& sign, BasicName result, BasicName left, BasicName right) {
  return {sign, "$0 " + sign + " $1", result, {left, right}};
}

TEST(Folding, OperatorsOnScalars) {
  const BasicName boolean{Scalar::Bool};
  std::vector<Form> forms{{"!", "!$0", boolean, {boolean}}};
  for (const char* sign : {"&&", "||", "^^", "==", "!="}) forms.push_back(binary(sign, boolean, boolean, boolean));
  for (const Scalar scalar : members(kArithmeticScalars)) {
    const BasicName type{scalar};
    forms.push_back({"-", "-$0", type, {type}});
    for (const char* sign : {"+", "-", "*", "/"}) forms.push_back(binary(sign, type, type, type));
    for (const char* sign : {"<", ">", "<=", ">=", "==", "!="}) forms.push_back(binary(sign, boolean, type, type));
    if (is_float(scalar)) continue;
    forms.push_back({"~", "~$0", type, {type}});
    for (const char* sign : {"%", "&", "|", "^", "<<", ">>"}) forms.push_back(binary(sign, type, type, type));
    forms.push_back(binary("<<", type, type, {Scalar::Uint8}));
    forms.push_back(binary(">>", type, type, {Scalar::Int64}));
  }
  check(forms);
}

TEST(Folding, OperatorsOnVectorsAndMatrices) {
  const BasicName boolean{Scalar::Bool};
  std::vector<Form> forms;
  for (const Scalar scalar : {Scalar::Int8, Scalar::Uint32, Scalar::Float32}) {
    const BasicName one{scalar};
    const BasicName vector{scalar, 3};
    forms.insert(forms.end(), {binary("-", vector, vector, vector),
                               binary("-", vector, one, vector),
                               binary("*", vector, one, vector),
                               binary("/", vector, vector, one),
                               binary("==", boolean, vector, vector),
                               binary("!=", boolean, vector, vector),
                               {"-", "-$0", vector, {vector}},
                               {"?:", "$0 ? $1 : $2", vector, {boolean, vector, vector}},
                               {"index", "$0[$1]", one, {vector, {Scalar::Int32}}},
                               {"swizzle", "$0.zxxy", {scalar, 4}, {vector}}});
    if (is_integer(scalar)) forms.push_back(binary(">>", vector, vector, one));
  }
  for (const Scalar scalar : members(kFloatScalars)) {
    const BasicName matrix{scalar, 3, 2};
    forms.insert(forms.end(), {binary("+", matrix, matrix, matrix),
                               binary("*", matrix, matrix, {scalar}),
                               binary("/", matrix, {scalar}, matrix),
                               binary("==", boolean, matrix, matrix),
                               {"-", "-$0", matrix, {matrix}},
                               {"product", "$0 * $1", {scalar, 3}, {matrix, {scalar, 2}}},
                               {"product", "$0 * $1", {scalar, 2}, {{scalar, 3}, matrix}},
                               {"product", "$0 * $1", {scalar, 3, 4}, {matrix, {scalar, 2, 4}}}});
  }
  check(forms);
}

TEST(Folding, ConversionsAndConstructors) {
  std::vector<Form> forms;
  for (const Scalar from : members(kScalars)) {
    for (const Scalar to : members(kScalars - from)) {
      forms.push_back({"convert", spelling({to}) + "($0)", {to}, {{from}}});
    }
  }
  const auto construct = [&](const char* type, const char* operand) {
    forms.push_back({"convert", type + std::string("($0)"), *parse_basic_name(type), {*parse_basic_name(operand)}});
  };
  construct("ivec3", "float");
  construct("bvec3", "vec4");
  construct("f16vec4", "mat2");
  construct("mat3x2", "int");
  construct("mat4x3", "mat2x4");
  construct("mat2", "dmat3");
  forms.push_back({"construct", "mat2($0, $1)", {Scalar::Float32, 2, 2}, {{Scalar::Bool}, {Scalar::Int32, 4}}});
  check(forms);
}

/// Test/vendor-functions-fold.comp checks the values of those that fold.
constexpr Feature kNotOnLavapipe[] = {Feature::Gcn, Feature::TrinaryMinMax, Feature::IntegerFunctions2};

/// Whether a row computes a value from its arguments alone, in a compute shader and in types that lavapipe has, and is
/// meant to fold.
bool is_foldable(const BuiltinFunction& row) {
  const std::span parameters(row.signature.parameters, row.signature.parameter_count);
  return row.rule == Rule::None && !row.follows_argument() && row.signature.result.shape != Shape::Void &&
         row.feature != Feature::IntegerDot && row.feature != Feature::ExpectAssume &&
         row.feature != Feature::Residency && std::ranges::count(kNotOnLavapipe, row.feature) == 0 &&
         row.stages.has(Stage::Compute) && !row.needs_derivatives() && !parameters.empty() &&
         std::ranges::none_of(parameters, [](const auto& parameter) { return parameter.passing == Passing::Out; });
}

/// Each overload costs time in lavapipe's compiler, so where the size is free this takes scalars, vectors of three, and
/// either every square matrix or one that is not square.
std::vector<Form> function_forms(BuiltinId id, Types& types) {
  const BuiltinFunction& row = builtin_function(id);
  const auto basic = [&](TypeId type) { return BasicName{types[type].scalar, types[type].rows, types[type].columns}; };
  std::vector<BuiltinOverload> overloads;
  expand_overloads(id, kVoidType, types, overloads);
  std::vector<Form> forms;
  for (const BuiltinOverload& overload : overloads) {
    Form form{row.name, row.name + std::string("("), basic(overload.result), {}};
    ScalarSet scalars = form.result.scalar;
    bool is_chosen = true;
    for (uint32_t i = 0; i < overload.parameter_count; ++i) {
      const BasicName type = form.operands.emplace_back(basic(overload.parameters[i]));
      form.expression += (i == 0 ? "$" : ", $") + std::to_string(i);
      scalars.add(type.scalar);
      if (row.signature.parameters[i].shape == Shape::Generic) is_chosen = type.rows == 1 || type.rows == 3;
    }
    form.expression += ")";
    if (row.signature.max_columns > 1) is_chosen = form.result.rows == 3 && form.result.columns == 2;
    if (is_chosen && (scalars - kScalars).empty()) forms.push_back(form);
  }
  return forms;
}

TEST(Folding, BuiltinFunctions) {
  Types types;
  std::vector<Form> forms;
  for (uint32_t index = 0; index < builtin_function_count(); ++index) {
    if (!is_foldable(builtin_function(BuiltinId(index)))) continue;
    for (const Form& form : function_forms(BuiltinId(index), types)) forms.push_back(form);
  }
  check(forms);
}

}  // namespace
}  // namespace glslx::test
