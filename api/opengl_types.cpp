#include "api/opengl_types.h"

namespace glslang_ext {
namespace {

/// OpenGL numbers the vectors of a scalar in a row, and so its square matrices, and its other matrices.
struct NumberTypes {
  ScalarType scalar;
  uint16_t alone, vec2, mat2, mat2x3;
};

constexpr NumberTypes kNumberTypes[] = {
    {ScalarType::Float32, 0x1406, 0x8B50, 0x8B5A, 0x8B65},
    {ScalarType::Float64, 0x140A, 0x8FFC, 0x8F46, 0x8F49},
    {ScalarType::Float16, 0x8FF8, 0x8FF9, 0x91C5, 0x91C8},
    {ScalarType::Int32, 0x1404, 0x8B53, 0, 0},
    {ScalarType::Uint32, 0x1405, 0x8DC6, 0, 0},
    {ScalarType::Int64, 0x140E, 0x8FE9, 0, 0},
    {ScalarType::Uint64, 0x140F, 0x8FF5, 0, 0},
    {ScalarType::Bool, 0x8B56, 0x8B57, 0, 0},
};

struct ImageTypes {
  ImageDimension dimension;
  bool is_arrayed, is_multisampled;
  uint16_t sampler, isampler, usampler, shadow, image;
};

// clang-format off
constexpr ImageTypes kImageTypes[] = {
    {ImageDimension::Dim1D,  false, false, 0x8B5D, 0x8DC9, 0x8DD1, 0x8B61, 0x904C},
    {ImageDimension::Dim1D,  true,  false, 0x8DC0, 0x8DCE, 0x8DD6, 0x8DC3, 0x9052},
    {ImageDimension::Dim2D,  false, false, 0x8B5E, 0x8DCA, 0x8DD2, 0x8B62, 0x904D},
    {ImageDimension::Dim2D,  true,  false, 0x8DC1, 0x8DCF, 0x8DD7, 0x8DC4, 0x9053},
    {ImageDimension::Dim2D,  false, true,  0x9108, 0x9109, 0x910A, 0,      0x9055},
    {ImageDimension::Dim2D,  true,  true,  0x910B, 0x910C, 0x910D, 0,      0x9056},
    {ImageDimension::Dim3D,  false, false, 0x8B5F, 0x8DCB, 0x8DD3, 0,      0x904E},
    {ImageDimension::Cube,   false, false, 0x8B60, 0x8DCC, 0x8DD4, 0x8DC5, 0x9050},
    {ImageDimension::Cube,   true,  false, 0x900C, 0x900E, 0x900F, 0x900D, 0x9054},
    {ImageDimension::Rect,   false, false, 0x8B63, 0x8DCD, 0x8DD5, 0x8B64, 0x904F},
    {ImageDimension::Buffer, false, false, 0x8DC2, 0x8DD0, 0x8DD8, 0,      0x9051},
};
// clang-format on

int32_t number_type(const ReflectedType& type) {
  const auto rows = static_cast<int32_t>(type.rows);
  const auto columns = static_cast<int32_t>(type.columns);
  for (const NumberTypes& each : kNumberTypes) {
    if (each.scalar != type.scalar || rows > 4) continue;
    if (type.kind != TypeKind::Matrix) return type.kind == TypeKind::Scalar ? each.alone : each.vec2 + rows - 2;
    // The order is 2x3, 2x4, 3x2, 3x4, 4x2, 4x3.
    return rows == columns ? each.mat2 + rows - 2 : each.mat2x3 + 2 * (columns - 2) + rows - (rows < columns ? 2 : 3);
  }
  return 0;
}

int32_t image_type(const ReflectedType& type) {
  const ImageTraits& image = type.image;
  const bool is_signed = type.scalar == ScalarType::Int32;
  const bool is_unsigned = type.scalar == ScalarType::Uint32;
  if (!is_signed && !is_unsigned && type.scalar != ScalarType::Float32) return 0;
  for (const ImageTypes& each : kImageTypes) {
    if (each.dimension != image.dimension || each.is_arrayed != image.is_arrayed ||
        each.is_multisampled != image.is_multisampled)
      continue;
    constexpr auto kImageCount = static_cast<int32_t>(std::size(kImageTypes));
    if (image.is_storage) return each.image + (is_signed ? kImageCount : is_unsigned ? 2 * kImageCount : 0);
    return is_signed ? each.isampler : is_unsigned ? each.usampler : image.is_shadow ? each.shadow : each.sampler;
  }
  return 0;
}

}  // namespace

int32_t opengl_type_of(const ReflectedType& type) {
  if (type.kind == TypeKind::Image || type.kind == TypeKind::SampledImage) return image_type(type);
  return type.kind == TypeKind::Scalar || type.kind == TypeKind::Vector || type.kind == TypeKind::Matrix
             ? number_type(type)
             : 0;
}

}  // namespace glslang_ext
