#include "api/settings.h"

#include <algorithm>
#include <cmath>

#include "api/whole_number.h"
#include "glslang-ext/lex/characters.h"
#include "glslang-ext/lex/decimal.h"

namespace glslang_ext {
namespace {

using glslx::Scalar;

constexpr const char* kWorkgroupNames[] = {"local_size_x", "local_size_y", "local_size_z"};

std::optional<uint64_t> parse_float(std::string_view text, Scalar type) {
  const double sign = text.starts_with('-') ? -1 : 1;
  if (sign < 0) text.remove_prefix(1);
  if (text == "inf" || text == "nan")
    return glslx::encode_float(std::copysign(text == "inf" ? INFINITY : NAN, sign), type);
  const std::optional<double> value =
      glslx::read_decimal(text, type == Scalar::Float32 ? glslx::BinaryFormat::Float : glslx::BinaryFormat::Double);
  if (!value) return std::nullopt;
  const uint64_t bits = glslx::encode_float(sign * *value, type);
  return std::isfinite(glslx::decode_float(bits, type)) ? std::optional(bits) : std::nullopt;
}

void name_workgroup_size(std::vector<SpecializationConstant>& constants, size_t axis, uint32_t id) {
  const auto own =
      std::ranges::find_if(constants, [&](const auto& each) { return each.id == id && each.name.empty(); });
  if (own == constants.end()) return constants.push_back({kWorkgroupNames[axis], id, ScalarType::Uint32, 1});
  own->name = kWorkgroupNames[axis];
}

}  // namespace

static_assert(static_cast<int>(ScalarType::FloatE5M2) == static_cast<int>(Scalar::FloatE5M2) + 1);

std::optional<Scalar> scalar_of(ScalarType type) {
  return type == ScalarType::Other ? std::nullopt : std::optional(static_cast<Scalar>(static_cast<int>(type) - 1));
}

std::optional<uint64_t> parse_scalar(std::string_view text, Scalar type) {
  const uint32_t width = type == Scalar::Bool ? 1 : bits_of(type);
  const uint64_t mask = UINT64_MAX >> (64 - width);
  if (text == "true" || text == "false")
    return is_float(type) ? glslx::encode_float(text == "true" ? 1 : 0, type) : text == "true";
  if (text.starts_with("0x")) {
    const std::optional<uint64_t> bits = whole_number<uint64_t>(text.substr(2), 16);
    return bits <= mask ? bits : std::nullopt;
  }
  // A literal may have GLSL's suffix.
  const size_t last = text.find_last_not_of("fFhHlLsSuU");
  if (last != std::string_view::npos && (glslx::is_digit(text[last]) || text[last] == '.') && text.size() - last <= 3)
    text = text.substr(0, last + 1);
  if (is_float(type)) return parse_float(text, type);
  if (!text.starts_with('-')) {
    const std::optional<uint64_t> value = whole_number<uint64_t>(text);
    return value <= mask ? value : std::nullopt;
  }
  const std::optional<int64_t> value = whole_number<int64_t>(text);
  if (!value || *value < -static_cast<int64_t>(mask >> 1) - 1) return std::nullopt;
  return static_cast<uint64_t>(*value) & mask;
}

std::vector<SpecializationConstant> settable_constants(const Reflection& module) {
  std::vector<SpecializationConstant> constants = module.specialization_constants;
  for (size_t axis = 0; axis < 3; ++axis) {
    if (const std::optional<uint32_t> id = module.workgroup_size[axis].constant_id)
      name_workgroup_size(constants, axis, *id);
  }
  return constants;
}

std::vector<SpecializationConstant> settable_constants(const glslx::Program& program) {
  std::vector<SpecializationConstant> constants;
  for (uint32_t index = 0; index < program.spec_exprs.size(); ++index) {
    const glslx::SpecExpr each = program.spec_exprs[glslx::SpecExprId(index)];
    if (each.kind != glslx::SpecKind::Parameter) continue;
    const Scalar scalar = program.types[each.type].scalar;
    constants.push_back(
        {each.name ? std::string(program.names[each.name]) : "", each.payload,
         scalar <= Scalar::FloatE5M2 ? static_cast<ScalarType>(static_cast<int>(scalar) + 1) : ScalarType::Other,
         program.constants[each.default_value].bits});
  }
  for (size_t axis = 0; axis < 3; ++axis) {
    if (const glslx::SpecExprId parameter = program.entry_point.workgroup[axis].parameter)
      name_workgroup_size(constants, axis, program.spec_exprs[parameter].payload);
  }
  std::ranges::stable_sort(constants, {}, &SpecializationConstant::id);
  return constants;
}

const SpecializationConstant* find_constant(const std::vector<SpecializationConstant>& constants,
                                            std::string_view key) {
  const std::optional<uint32_t> id = whole_number<uint32_t>(key);
  const auto found = std::ranges::find_if(
      constants, [&](const auto& each) { return id ? each.id == id : !key.empty() && each.name == key; });
  return found != constants.end() ? &*found : nullptr;
}

std::string unknown_constant(const std::vector<SpecializationConstant>& constants, const std::string& key) {
  constexpr size_t kMostListed = 12;
  std::string message = "the shader has no specialization constant '" + key + "'; it has";
  for (size_t index = 0; index < std::min(constants.size(), kMostListed); ++index) {
    const SpecializationConstant& each = constants[index];
    message.append(index == 0 ? " " : ", ").append(std::to_string(each.id));
    if (!each.name.empty()) message.append(" (").append(each.name).append(")");
  }
  return message + (constants.empty() ? " none" : constants.size() > kMostListed ? " and more" : "");
}

std::optional<std::string> apply_settings(const std::vector<SpecializationConstant>& constants,
                                          MatrixOptions& options) {
  for (const auto& [key, text] : options.settings) {
    const SpecializationConstant* constant = find_constant(constants, key);
    if (constant == nullptr) return unknown_constant(constants, key);
    const Scalar type = scalar_of(constant->type).value_or(Scalar::Uint8);
    const std::optional<uint64_t> bits = parse_scalar(text, type);
    if (!bits) {
      return std::string("the specialization constant '")
                 .append(key)
                 .append("' is of type ")
                 .append(info(type).name)
                 .append(", which cannot hold '")
                 .append(text) +
             "'";
    }
    options.specialization[constant->id] = *bits;
  }
  options.settings.clear();
  return std::nullopt;
}

}  // namespace glslang_ext
