#include "StandAlone/spelling.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "SPIRV/module/scalar_operation.h"
#include "api/settings.h"

namespace glslx::command {
namespace {

using glslang_ext::ReflectedType;
using glslang_ext::TypeKind;

std::string spell_float(uint64_t bits, Scalar type) {
  const double value = decode_float(bits, type);
  if (std::isnan(value)) return "nan";
  if (std::isinf(value)) return value < 0 ? "-inf" : "inf";
  constexpr double kLargestPlainInteger = 1e9;
  constexpr int kDigitsOfDouble = 17;
  char text[32];
  std::snprintf(text, sizeof(text), "%.0f", std::abs(value) < kLargestPlainInteger ? value : 0);
  if (std::strtod(text, nullptr) == value) return text;
  for (int digits = 1; digits <= kDigitsOfDouble; ++digits) {
    std::snprintf(text, sizeof(text), "%.*g", digits, value);
    if (encode_float(std::strtod(text, nullptr), type) == bits) break;
  }
  return text;
}

/// Gives the type without its arrays.
const ReflectedType& strip_arrays(const glslang_ext::Reflection& module, glslang_ext::TypeIndex index,
                                  std::string& brackets) {
  const ReflectedType* type = &module.types[index];
  for (; type->kind == TypeKind::Array; type = &module.types[type->element])
    brackets += type->is_runtime_sized ? "[]" : "[" + std::to_string(type->length.value) + "]";
  return *type;
}

std::string spell_element(const glslang_ext::Reflection& module, const ReflectedType& type) {
  const ScalarInfo& scalar = info(glslang_ext::scalar_of(type.scalar).value_or(Scalar::Float32));
  switch (type.kind) {
    case TypeKind::Scalar: return type.scalar == glslang_ext::ScalarType::Other ? "?" : scalar.name;
    case TypeKind::Vector: return std::string(scalar.prefix) + "vec" + std::to_string(type.rows);
    case TypeKind::Matrix:
      return std::string(scalar.prefix) + "mat" + std::to_string(type.columns) + "x" + std::to_string(type.rows);
    case TypeKind::Struct: return type.name.empty() ? "struct" : type.name;
    case TypeKind::Reference:
      return module.types[type.element].name.empty() ? "reference" : module.types[type.element].name;
    case TypeKind::Image: return type.image.is_storage ? "image" : "texture";
    case TypeKind::Sampler: return "sampler";
    case TypeKind::SampledImage: return "texture with a sampler";
    case TypeKind::AccelerationStructure: return "acceleration structure";
    case TypeKind::Tensor: return "tensor";
    case TypeKind::Array:
    case TypeKind::Other: break;
  }
  return "?";
}

}  // namespace

std::string spell_value(uint64_t bits, Scalar type) {
  if (type == Scalar::Bool) return bits != 0 ? "true" : "false";
  if (is_float(type)) return spell_float(bits, type);
  return is_signed(type) ? std::to_string(spirv::with_sign(bits, bits_of(type))) : std::to_string(bits);
}

std::string spell_amount(double amount) {
  char text[32];
  std::snprintf(text, sizeof(text), amount >= 1000 && amount < 1e15 ? "%.0f" : "%.3g", amount);
  return text;
}

std::string spell_type(const glslang_ext::Reflection& module, glslang_ext::TypeIndex index) {
  std::string brackets;
  const ReflectedType& element = strip_arrays(module, index, brackets);
  return spell_element(module, element) + brackets;
}

std::string spell_block(const glslang_ext::Reflection& module, glslang_ext::TypeIndex index) {
  constexpr size_t kMostMembers = 6;
  const ReflectedType& block = module.types[index];
  if (block.kind != TypeKind::Struct) return spell_type(module, index);
  std::string text = block.name + (block.name.empty() ? "{ " : " { ");
  for (size_t at = 0; at < std::min(block.members.size(), kMostMembers); ++at) {
    const glslang_ext::StructMember& member = block.members[at];
    std::string brackets;
    text += spell_element(module, strip_arrays(module, member.type, brackets));
    text.append(member.name.empty() ? "" : " ").append(member.name).append(brackets).append("; ");
  }
  return text + (block.members.size() > kMostMembers ? "... }" : "}");
}

}  // namespace glslx::command
