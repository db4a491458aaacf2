#pragma once

#include <array>
#include <vector>

#include "SPIRV/matrix/inspector.h"

namespace glslx::spirv {

/// One multiply-add that a device lists.
struct DeviceShape {
  MatrixDialect dialect = MatrixDialect::Khr;
  /// Then `sizes` are granularities, and any multiples of them work.
  bool is_flexible = false;
  std::array<Word, 3> sizes{};       ///< M, N and K.
  std::array<Word, 4> components{};  ///< The VkComponentTypeKHR of A, B, C and the result.
  Word scope = 0;
  bool saturates = false;
  Word workgroup_invocations = 0;  ///< Only at workgroup scope.
};

/// Which of M, N and K are the rows and the columns of A, B, C and the result.
inline constexpr size_t kShapeAxes[4][2] = {{0, 2}, {2, 1}, {0, 1}, {0, 1}};

struct DeviceMatrices {
  std::vector<DeviceShape> shapes;
  Word largest_flexible_size = 0;
  std::vector<Capability> features;     ///< Those of SPV_NV_cooperative_matrix2 that it has.
  std::vector<std::string> extensions;  ///< By their Vulkan names.

  bool has_extension(std::string_view name) const { return std::ranges::count(extensions, name) != 0; }
  /// Whether any of its multiply-adds has components of that kind.
  bool multiplies(FPEncoding encoding) const;
};

/// The VkComponentTypeKHR of a matrix type.
Word vulkan_component(const Module& module, const MatrixType& type, bool is_signed);

/// Reports the multiply-adds, types and features of a valid module that the device lacks. An open size matches any.
void check_against_device(const Inspector& inspector, const DeviceMatrices& device, Findings& findings);

}  // namespace glslx::spirv
