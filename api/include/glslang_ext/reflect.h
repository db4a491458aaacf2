#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "glslang_ext/export.h"

/// What a host must know about a module in order to make a pipeline from it.
namespace glslang_ext {

enum class ScalarType : uint8_t {
  Other,
  Bool,
  Int8,
  Uint8,
  Int16,
  Uint16,
  Int32,
  Uint32,
  Int64,
  Uint64,
  Float16,
  Float32,
  Float64,
  BFloat16,
  FloatE4M3,
  FloatE5M2,
};

struct SpecializationConstant {
  std::string name;  ///< Empty if the module has no name for it.
  uint32_t id = 0;
  ScalarType type = ScalarType::Other;
  uint64_t default_bits = 0;  ///< As `VkSpecializationInfo` takes them, in the low bytes.
};

/// A number that a pipeline may be able to change.
struct Size {
  uint32_t value = 0;  ///< With all specialization constants at their defaults. Zero if only the device knows it.
  bool is_specialized = false;
  std::optional<uint32_t> constant_id;  ///< Set if it is one constant, and not an expression of constants.
};

enum class MatrixDialect : uint8_t { Khr, Nv };

struct MatrixShape {
  MatrixDialect dialect = MatrixDialect::Khr;
  ScalarType component = ScalarType::Other;
  Size scope;  ///< A `VkScopeKHR`.
  Size rows;
  Size columns;
  std::optional<Size> use;  ///< 0 for A, 1 for B and 2 for the accumulator. An NV matrix has none.
};

struct Reflection {
  std::vector<SpecializationConstant> specialization_constants;  ///< In the order of their ids.
  std::array<Size, 3> workgroup_size{};                          ///< Zeros for a stage that has none.
  std::vector<MatrixShape> matrices;                             ///< Each matrix type, once.
};

/// Reads a module from either compiler. Gives nothing if the words are no SPIR-V module.
GLSLANG_EXT_API std::optional<Reflection> reflect(const std::vector<uint32_t>& words);

}  // namespace glslang_ext
