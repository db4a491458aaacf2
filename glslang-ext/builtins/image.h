#pragma once

#include "glslang-ext/builtins/function.h"
#include "glslang-ext/tree/image_format.h"

// The parameters of texture and image functions. GLSL builds them regularly from the type of the image and from the
// function's rule and traits.

namespace glslx {

/// What a function takes as its first argument.
enum class ImageHandle : uint8_t {
  Sampled,  ///< A texture that is combined with a sampler.
  Texture,  ///< A texture, with or without a sampler.
  Storage,  ///< An image.
  Attachment,
  Multisampled,  ///< A combined sampler or a subpass input that has samples.
};

/// What it does with texels.
enum class TexelAccess : uint8_t { Query, Read, Write, ReadWrite };

enum class ImageResult : uint8_t {
  Void,
  Texel,      ///< Four components.
  Filtered,   ///< Four components, or the one of a depth comparison.
  Component,  ///< The only component of a texel.
  Size,
  Number,
  Mask,
  Footprint,  ///< The struct goes to an argument, and the result says whether one level is enough.
  Levels,     ///< The level that would be read, and the level of detail.
};

/// A row of image_rules.def.
struct ImageRuleInfo {
  ImageHandle handle;
  TexelAccess access;
  ImageResult result;
  uint8_t data_count;
  uint8_t order_count;

  constexpr bool is_atomic() const { return order_count != 0; }
};
const ImageRuleInfo& info(ImageRule rule);

enum class ImageRole : uint8_t {
  Image,
  Coordinate,
  Sample,
  Fragment,   ///< Which of a pixel's distinct colours to read.
  Reference,  ///< The depth to compare with, where the coordinate does not hold it.
  Lod,
  Gradient,
  Offset,
  Offsets,
  MinLod,
  Granularity,
  Coarse,
  Texel,  ///< Where a sparse function puts what it reads, and a footprint function its struct.
  Bias,
  Data,
  Component,
  Order,  ///< The scope, storage classes and semantics of an atomic function.
};
using ImageRoles = SmallVector<ImageRole, BuiltinOverload::kMaxParameters>;

/// The parameters of the longest overload for this type. `second` is the component type of the second parameter: 16-bit
/// coordinates never hold the depth to compare with.
ImageRoles image_roles(const BuiltinFunction& row, OpaqueType type, Scalar second);

/// The components of the vector that an atomic function updates, or zero if it updates a scalar.
uint32_t atomic_half_count(const BuiltinFunction& row);
/// Whether an image of the format allows the atomic function.
bool allows_atomic(TexelFormat format, const BuiltinFunction& row);

/// Whether the function divides the coordinate by its last component.
bool is_projective(const BuiltinFunction& row);
/// Whether the function takes gradients, and GLSL leaves them out for the type. Upstream and SPIR-V have them.
bool lacks_gradients(const BuiltinFunction& row, OpaqueType type);
/// The components of a coordinate that address a texel: the axes, and the layer if there is one.
uint32_t address_size(OpaqueType type);

/// Appends nothing if the function does not take `image`.
void expand_image_overloads(BuiltinId id, TypeId image, Types& types, std::vector<BuiltinOverload>& overloads);

}  // namespace glslx
