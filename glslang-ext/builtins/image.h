#pragma once

#include "glslang-ext/builtins/function.h"

// The parameters of texture and image functions. GLSL builds them regularly from the type of the image and from the
// words in the function's name, such as Proj, Lod and Offset.

namespace glslx {

enum class ImageRole : uint8_t {
  Image,
  Coordinate,
  Sample,
  Reference,  ///< The depth to compare with, where the coordinate does not hold it.
  Lod,
  Gradient,
  Offset,
  Offsets,
  Data,
  // From here on, parameters are optional for most functions.
  Component,
  Order,  ///< The scope, storage classes and semantics of an atomic function.
};
using ImageRoles = SmallVector<ImageRole, BuiltinOverload::kMaxParameters>;

/// The parameters of the longest overload for this type.
ImageRoles image_roles(const BuiltinFunction& row, OpaqueType type);

/// Whether the function divides the coordinate by its last component.
bool is_projective(const BuiltinFunction& row);
/// The components of a coordinate that address a texel: the axes, and the layer if there is one.
uint32_t address_size(OpaqueType type);

/// Appends nothing if the function does not take `image`.
void expand_image_overloads(BuiltinId id, TypeId image, Types& types, std::vector<BuiltinOverload>& overloads);

}  // namespace glslx
