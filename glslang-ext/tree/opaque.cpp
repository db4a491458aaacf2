#include "glslang-ext/tree/opaque.h"

#include <array>

namespace glslx {
namespace {

/// The lack of a shape tells the two kinds of sampler apart. An attachment is named by its shape alone.
constexpr char kKindNames[][8] = {"image", "texture", "sampler", "sampler", ""};
static_assert(std::size(kKindNames) == static_cast<size_t>(OpaqueKind::AccelerationStructure));
constexpr char kDimNames[][14] = {
    "1D", "2D", "3D", "Cube", "2DRect", "Buffer", "subpassInput", "attachmentEXT", "ExternalOES", ""};
static_assert(std::size(kDimNames) == static_cast<size_t>(ImageDim::Count));
constexpr std::string_view kYuvName = "__samplerExternal2DY2YEXT";
constexpr Scalar kTexels[] = {Scalar::Float32, Scalar::Int32,  Scalar::Uint32,
                              Scalar::Int64,   Scalar::Uint64, Scalar::Float16};

bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_suffix(std::string_view& text, std::string_view suffix) {
  if (!text.ends_with(suffix)) return false;
  text.remove_suffix(suffix.size());
  return true;
}

bool exists(OpaqueType type) {
  const bool has_layers = type.dim == ImageDim::D1 || type.dim == ImageDim::D2 || type.dim == ImageDim::Cube;
  if (type.is_arrayed && !has_layers) return false;
  const bool has_samples = type.dim == ImageDim::D2 || type.dim == ImageDim::Subpass;
  if (type.is_multisampled && (!has_samples || type.is_shadow)) return false;
  const bool is_attachment = type.dim == ImageDim::Subpass || type.dim == ImageDim::TileImage;
  if (is_attachment != (type.kind == OpaqueKind::Attachment)) return false;
  if (type.is_external() && (type.kind != OpaqueKind::CombinedSampler || type.texel != Scalar::Float32)) return false;
  if (bits_of(type.texel) == 64 && type.kind != OpaqueKind::Image) return false;
  if (type.texel == Scalar::Float16 && type.dim == ImageDim::TileImage) return false;
  return !type.is_shadow || (type.kind == OpaqueKind::CombinedSampler && is_float(type.texel) &&
                             (has_layers || type.dim == ImageDim::Rect));
}

std::optional<OpaqueType> parse_shape(std::string_view shape, OpaqueKind kind, Scalar texel) {
  OpaqueType type;
  type.kind = kind;
  type.texel = texel;
  type.is_shadow = take_suffix(shape, "Shadow");
  if (shape.empty() && type.kind == OpaqueKind::CombinedSampler && type.texel == Scalar::Float32) {
    type.kind = OpaqueKind::Sampler;
    return type;
  }
  type.is_arrayed = take_suffix(shape, "Array");
  type.is_multisampled = take_suffix(shape, "MS");
  for (size_t dim = 0; !shape.empty() && dim < std::size(kDimNames); ++dim) {
    type.dim = static_cast<ImageDim>(dim);
    if (shape == kDimNames[dim] && exists(type)) return type;
  }
  return std::nullopt;
}

}  // namespace

std::optional<OpaqueType> parse_opaque_name(std::string_view name) {
  if (name.size() < std::string_view("image1D").size()) return std::nullopt;
  for (const RayTypeName& row : kRayTypeNames) {
    if (name[0] == row.name[0] && name == row.name) return OpaqueType{.kind = row.kind};
  }
  if (name == kYuvName) return OpaqueType{.kind = OpaqueKind::CombinedSampler, .dim = ImageDim::ExternalYuv};
  // Every new name of a shader comes here, and few start as a kind or a texel's prefix does.
  if (name[0] != 'i' && name[0] != 'u' && name[0] != 't' && name[0] != 's' && name[0] != 'a' &&
      !name.starts_with("f16"))
    return std::nullopt;
  for (const Scalar texel : kTexels) {
    std::string_view rest = name;
    if (!take_prefix(rest, info(texel).prefix)) continue;
    for (size_t kind = 0; kind < std::size(kKindNames); ++kind) {
      if (rest[0] == kKindNames[kind][0] && take_prefix(rest, kKindNames[kind])) {
        return parse_shape(rest, static_cast<OpaqueKind>(kind), texel);
      }
    }
    if (rest.starts_with("subpass") || rest.starts_with("attachment"))
      return parse_shape(rest, OpaqueKind::Attachment, texel);
  }
  return std::nullopt;
}

std::string name_of(OpaqueType type) {
  for (const RayTypeName& row : kRayTypeNames) {
    if (row.kind == type.kind) return row.name;
  }
  if (type.kind == OpaqueKind::AtomicCounter) return "atomic_uint";
  if (type.dim == ImageDim::ExternalYuv) return std::string(kYuvName);
  std::string name = info(type.texel).prefix;
  name += kKindNames[static_cast<size_t>(type.kind)];
  if (type.kind != OpaqueKind::Sampler) name += kDimNames[static_cast<size_t>(type.dim)];
  if (type.is_multisampled) name += "MS";
  if (type.is_arrayed) name += "Array";
  if (type.is_shadow) name += "Shadow";
  return name;
}

}  // namespace glslx
