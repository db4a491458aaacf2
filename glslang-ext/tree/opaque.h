#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "glslang-ext/tree/scalar.h"

namespace glslx {

enum class OpaqueKind : uint8_t {
  Image,
  Texture,
  CombinedSampler,
  Sampler,
  Attachment,
  AccelerationStructure,
  RayQuery,
  HitObject,
  HitObjectNv,
  AtomicCounter,  ///< Only while a declaration is read. The counter then is a `uint` in a buffer.
  Count
};

enum class ImageDim : uint8_t {
  D1,
  D2,
  D3,
  Cube,
  Rect,
  Buffer,
  Subpass,      ///< `subpassInput`, an attachment.
  TileImage,    ///< `attachmentEXT`, an attachment.
  External,     ///< `samplerExternalOES`, which is 2D in SPIR-V.
  ExternalYuv,  ///< `__samplerExternal2DY2YEXT`, likewise.
  Count,
};

/// An image, texture, sampler or attachment type, or one of ray tracing. It has no unused bits, since its bits are its
/// key in the table of types.
struct OpaqueType {
  static constexpr int kKindBits = 4;
  static constexpr int kDimBits = 4;
  static constexpr int kTexelBits = 5;

  OpaqueKind kind : kKindBits = OpaqueKind::Sampler;
  ImageDim dim : kDimBits = ImageDim::D1;
  bool is_arrayed : 1 = false;
  bool is_multisampled : 1 = false;
  bool is_shadow : 1 = false;
  Scalar texel : kTexelBits = Scalar::Float32;

  bool is_hit_object() const { return kind == OpaqueKind::HitObject || kind == OpaqueKind::HitObjectNv; }
  /// Whether a shader declares it as a variable of its own, and not as a resource.
  bool is_ray_state() const { return kind == OpaqueKind::RayQuery || is_hit_object(); }
  bool is_for_rays() const { return kind == OpaqueKind::AccelerationStructure || is_ray_state(); }
  /// Vulkan has no image of 16-bit floats, so a module reads and writes 32 bits and converts.
  Scalar sampled_scalar() const { return texel == Scalar::Float16 ? Scalar::Float32 : texel; }
  bool is_external() const { return dim == ImageDim::External || dim == ImageDim::ExternalYuv; }
};
static_assert(sizeof(OpaqueType) == 2);
static_assert(static_cast<int>(OpaqueKind::Count) <= 1 << OpaqueType::kKindBits);
static_assert(static_cast<int>(ImageDim::Count) <= 1 << OpaqueType::kDimBits);
static_assert(kScalarCount <= 1 << OpaqueType::kTexelBits);

struct RayTypeName {
  char name[28];
  OpaqueKind kind;
};

inline constexpr RayTypeName kRayTypeNames[] = {{"accelerationStructureEXT", OpaqueKind::AccelerationStructure},
                                                {"rayQueryEXT", OpaqueKind::RayQuery},
                                                {"hitObjectEXT", OpaqueKind::HitObject},
                                                {"hitObjectNV", OpaqueKind::HitObjectNv}};

/// The type that a keyword such as `usampler2DArray` names.
std::optional<OpaqueType> parse_opaque_name(std::string_view name);
std::string name_of(OpaqueType type);

}  // namespace glslx
