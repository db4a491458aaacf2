#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "glslang-ext/tree/scalar.h"

namespace glslx {

enum class OpaqueKind : uint8_t { Image, Texture, CombinedSampler, Sampler };
enum class ImageDim : uint8_t { D1, D2, D3, Cube, Rect, Buffer };

/// An image, texture or sampler type.
struct OpaqueType {
  OpaqueKind kind : 2 = OpaqueKind::Sampler;
  ImageDim dim : 3 = ImageDim::D1;
  bool is_arrayed : 1 = false;
  bool is_multisampled : 1 = false;
  bool is_shadow : 1 = false;
  Scalar texel = Scalar::Float32;
};
static_assert(sizeof(OpaqueType) == 2);

/// The type that a keyword such as `usampler2DArray` names.
std::optional<OpaqueType> parse_opaque_name(std::string_view name);
std::string name_of(OpaqueType type);

}  // namespace glslx
