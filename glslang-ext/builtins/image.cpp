#include "glslang-ext/builtins/image.h"

#include <algorithm>
#include <utility>

namespace glslx {
namespace {

constexpr ImageRuleInfo kImageRules[] = {
#define IMAGE_RULE(name, handle, access, result, data, order) \
  {ImageHandle::handle, TexelAccess::access, ImageResult::result, data, order},
#include "glslang-ext/builtins/image_rules.def"
#undef IMAGE_RULE
};

/// The image, the coordinate, a reference, two gradients, an offset, a lowest level, a texel and a component.
constexpr uint32_t kMostAddressingParameters = 9;
static_assert(std::ranges::all_of(kImageRules, [](const ImageRuleInfo& rule) {
  // Only an image takes data, and it has just a coordinate, a sample and a texel besides.
  const uint32_t addressing = rule.handle == ImageHandle::Storage ? 4 : kMostAddressingParameters;
  return addressing + rule.data_count + rule.order_count <= BuiltinOverload::kMaxParameters;
}));

bool is_filtered(const BuiltinFunction& row) { return info(row.image_rule).handle == ImageHandle::Sampled; }
bool has_levels(OpaqueType type) { return type.dim != ImageDim::Buffer && !type.is_multisampled; }

bool is_sparse(const BuiltinFunction& row) { return row.image_traits.has(ImageTrait::Sparse); }
bool is_gather(ImageRule rule) { return rule == ImageRule::TextureGather || rule == ImageRule::PatternGather; }

uint32_t axis_count(ImageDim dim) {
  if (dim == ImageDim::D3 || dim == ImageDim::Cube) return 3;
  return dim == ImageDim::D1 || dim == ImageDim::Buffer ? 1 : 2;
}

/// The more components the coordinate of a depth comparison takes, the fewer options GLSL itself gives it. This tells
/// whether a level or a bias for the type comes only with GL_EXT_texture_shadow_lod.
bool needs_shadow_lod(OpaqueType type, ImageRole role) {
  if (!type.is_shadow || address_size(type) <= 2) return false;
  return role == ImageRole::Lod || (role == ImageRole::Bias && type.is_arrayed);
}

/// That extension leaves the functions of the others as they are.
bool may_take(const BuiltinFunction& row, OpaqueType type, ImageRole role) {
  return !needs_shadow_lod(type, role) ||
         (!row.image_traits.has_any({ImageTrait::Sparse, ImageTrait::Clamp}) && type.texel != Scalar::Float16);
}

bool can_sample(const BuiltinFunction& row, OpaqueType type) {
  if (is_projective(row) && (type.dim == ImageDim::Cube || type.is_arrayed)) return false;
  if (is_sparse(row) && lacks_gradients(row, type)) return false;
  return !row.image_traits.has(ImageTrait::Lod) || may_take(row, type, ImageRole::Lod);
}

bool is_handle(ImageHandle handle, OpaqueType type) {
  switch (handle) {
    case ImageHandle::Sampled: return type.kind == OpaqueKind::CombinedSampler && has_levels(type);
    case ImageHandle::Texture: return type.kind == OpaqueKind::CombinedSampler || type.kind == OpaqueKind::Texture;
    case ImageHandle::Storage: return type.kind == OpaqueKind::Image;
    case ImageHandle::Attachment: return type.kind == OpaqueKind::Attachment;
    case ImageHandle::Multisampled:
      return type.is_multisampled && (type.kind == OpaqueKind::CombinedSampler || type.kind == OpaqueKind::Attachment);
  }
  return false;
}

bool has_footprint(const BuiltinFunction& row, OpaqueType type) {
  if (type.is_arrayed || type.is_shadow || type.texel == Scalar::Float16) return false;
  return type.dim == ImageDim::D2 || (type.dim == ImageDim::D3 && !row.image_traits.has(ImageTrait::Gradient));
}

/// `texture`, `textureProj`, `texelFetch` and `textureSize`.
bool takes_external(const BuiltinFunction& row) {
  using enum ImageRule;
  const ImageRule rule = row.image_rule;
  return (row.image_traits - ImageTrait::Projective).empty() &&
         (rule == TextureSample || rule == TextureFetch || rule == TextureSize);
}

bool takes(const BuiltinFunction& row, OpaqueType type) {
  if (!is_handle(info(row.image_rule).handle, type) || type.dim == ImageDim::Rect) return false;
  if (type.is_external()) return takes_external(row);
  if (is_sparse(row) && axis_count(type.dim) == 1) return false;
  const bool has_offset = row.image_traits.has_any({ImageTrait::Offset, ImageTrait::Offsets});
  if (has_offset && (type.dim == ImageDim::Cube || !has_levels(type))) return false;
  const bool has_lod = row.image_traits.has(ImageTrait::Lod);
  switch (row.image_rule) {
    case ImageRule::SubpassLoad: return type.dim == ImageDim::Subpass;
    case ImageRule::TileLoad: return type.dim == ImageDim::TileImage;
    case ImageRule::TextureSample: return can_sample(row, type);
    case ImageRule::TextureGather:
      return (type.dim == ImageDim::D2 || type.dim == ImageDim::Cube) && !(type.is_shadow && has_lod);
    case ImageRule::PatternGather: return type.dim == ImageDim::D2 && !type.is_shadow && type.texel != Scalar::Float16;
    case ImageRule::TextureFootprint: return has_footprint(row, type);
    case ImageRule::FragmentMask:
    case ImageRule::FragmentFetch: return type.texel != Scalar::Float16;
    case ImageRule::TextureFetch: return type.dim != ImageDim::Cube && !type.is_shadow;
    case ImageRule::TextureLevels: return has_levels(type);
    case ImageRule::TextureSamples:
    case ImageRule::ImageSamples: return type.is_multisampled;
    case ImageRule::TextureLod:
    case ImageRule::TextureSize:
    case ImageRule::ImageSize: return true;
    case ImageRule::ImageLoad:
    case ImageRule::ImageStore: return !has_lod || has_levels(type);
    case ImageRule::ImageAtomic:
    case ImageRule::ImageCompareSwap:
    case ImageRule::ImageAtomicLoad:
    case ImageRule::ImageAtomicStore:
      return row.scalars.has(type.texel) && (type.texel != Scalar::Float16 || atomic_half_count(row) != 0);
  }
  return false;
}

TypeId coordinate_type(const BuiltinFunction& row, OpaqueType type, Scalar real) {
  // An image numbers the faces of all its cubes with one component.
  if (!is_filtered(row)) return vector_type(Scalar::Int32, std::min(address_size(type), 3U));
  uint32_t size = row.image_rule == ImageRule::TextureLod ? axis_count(type.dim) : address_size(type);
  if (type.is_shadow && row.image_rule == ImageRule::TextureSample)
    size = std::max(size, 2U) + (real == Scalar::Float16 ? 0 : 1);
  return vector_type(real, std::min(size + (is_projective(row) ? 1 : 0), 4U));
}

TypeId result_type(const BuiltinFunction& row, OpaqueType type) {
  switch (info(row.image_rule).result) {
    case ImageResult::Void: break;
    case ImageResult::Texel: return vector_type(type.texel, 4);
    case ImageResult::Filtered: return vector_type(type.texel, type.is_shadow ? 1 : 4);
    case ImageResult::Component:
      return atomic_half_count(row) == 0 ? scalar_type(type.texel)
                                         : vector_type(Scalar::Float16, atomic_half_count(row));
    case ImageResult::Size:
      return vector_type(Scalar::Int32, address_size(type) - (type.dim == ImageDim::Cube ? 1 : 0));
    case ImageResult::Number: return kIntType;
    case ImageResult::Mask: return kUintType;
    case ImageResult::Footprint: return kBoolType;
    case ImageResult::Levels: return vector_type(Scalar::Float32, 2);
  }
  return kVoidType;
}

/// The error type while the extension is off, so that a call gets as far as naming it.
TypeId footprint_type(OpaqueType type, const Types& types) {
  const TypeId footprint = types.footprints[axis_count(type.dim) - 2];
  return footprint ? footprint : kErrorType;
}

/// `real` is the type of coordinates, gradients and levels.
TypeId parameter_type(const BuiltinFunction& row, OpaqueType type, ImageRole role, Scalar real, Types& types) {
  const TypeId offset = vector_type(Scalar::Int32, axis_count(type.dim));
  switch (role) {
    case ImageRole::Image: return types.opaque(type);
    case ImageRole::Coordinate: return coordinate_type(row, type, real);
    case ImageRole::Reference: return kFloatType;
    case ImageRole::MinLod:
    case ImageRole::Bias: return scalar_type(real);
    case ImageRole::Texel: return is_sparse(row) ? result_type(row, type) : footprint_type(type, types);
    case ImageRole::Lod: return is_filtered(row) ? scalar_type(real) : kIntType;
    case ImageRole::Gradient: return vector_type(real, axis_count(type.dim));
    case ImageRole::Fragment: return kUintType;
    case ImageRole::Coarse: return kBoolType;
    case ImageRole::Offset: return offset;
    case ImageRole::Offsets: return types.array(offset, Extent::literal(4));
    case ImageRole::Data:
      if (atomic_half_count(row) != 0) return result_type(row, type);
      return vector_type(type.texel, info(row.image_rule).is_atomic() ? 1 : 4);
    case ImageRole::Granularity:
    case ImageRole::Sample:
    case ImageRole::Component:
    case ImageRole::Order: break;
  }
  return kIntType;
}

Passing passing_of(ImageRole role) {
  if (role == ImageRole::Image) return Passing::Handle;
  if (role == ImageRole::Texel) return Passing::Out;
  return role == ImageRole::Component || role == ImageRole::Order ? Passing::Constant : Passing::Value;
}

/// Whether a call may end before the first parameter of this role.
bool is_optional(const BuiltinFunction& row, ImageRole role) {
  if (role == ImageRole::Order) return info(row.image_rule).access == TexelAccess::ReadWrite;
  if (role == ImageRole::Sample) return row.image_rule == ImageRule::TileLoad;
  return role == ImageRole::Component || role == ImageRole::Bias;
}

void expand_with_coordinates(BuiltinId id, OpaqueType type, Scalar real, Types& types,
                             std::vector<BuiltinOverload>& overloads) {
  const BuiltinFunction& row = builtin_function(id);
  BuiltinOverload overload{id, is_sparse(row) ? kIntType : result_type(row, type)};
  if (is_sparse(row) && row.feature == Feature::GatherBiasLod) overload.feature = Feature::Sparse;
  const auto add = [&](BuiltinOverload done) {
    overloads.push_back(done);
    // The divisor may also be the last of four components.
    const TypeId four = vector_type(real, 4);
    if (is_projective(row) && !type.is_shadow && std::exchange(done.parameters[1], four) != four)
      overloads.push_back(done);
  };
  ImageRole previous = ImageRole::Image;
  for (const ImageRole role : image_roles(row, type, real)) {
    if (std::exchange(previous, role) != role && is_optional(row, role)) add(overload);
    if (row.image_rule == ImageRule::TextureSample && needs_shadow_lod(type, role))
      overload.feature = Feature::ShadowLod;
    overload.has_bias = role == ImageRole::Bias;
    if (overload.has_bias && row.image_rule == ImageRule::TextureGather) overload.feature = Feature::GatherBiasLod;
    overload.add_parameter(parameter_type(row, type, role, real, types), passing_of(role));
  }
  add(overload);
}

}  // namespace

const ImageRuleInfo& info(ImageRule rule) { return kImageRules[static_cast<size_t>(rule)]; }

bool is_projective(const BuiltinFunction& row) { return row.image_traits.has(ImageTrait::Projective); }

bool lacks_gradients(const BuiltinFunction& row, OpaqueType type) {
  return row.image_traits.has(ImageTrait::Gradient) && type.is_shadow && address_size(type) == 4;
}

uint32_t address_size(OpaqueType type) { return axis_count(type.dim) + (type.is_arrayed ? 1 : 0); }

uint32_t atomic_half_count(const BuiltinFunction& row) {
  return row.image_traits.has(ImageTrait::TwoHalves) ? 2 : row.image_traits.has(ImageTrait::FourHalves) ? 4 : 0;
}

bool allows_atomic(TexelFormat format, const BuiltinFunction& row) {
  return atomic_half_count(row) == 0 ? has_atomics(format) : atomic_half_count(format) == atomic_half_count(row);
}

ImageRoles image_roles(const BuiltinFunction& row, OpaqueType type, Scalar second) {
  using enum ImageRole;
  const ImageRule rule = row.image_rule;
  ImageRoles roles{Image};
  const auto add_if = [&](bool condition, List<ImageRole> more) {
    if (condition) roles.append(more);
  };
  const bool is_query = info(rule).access == TexelAccess::Query;
  add_if((!is_query && type.kind != OpaqueKind::Attachment) || rule == ImageRule::TextureLod, {Coordinate});
  const bool reads_sample = !is_query && type.is_multisampled && info(rule).handle != ImageHandle::Multisampled;
  add_if(reads_sample || rule == ImageRule::TileLoad, {Sample});
  add_if(rule == ImageRule::FragmentFetch, {Fragment});
  add_if(type.is_shadow && !is_query && (is_gather(rule) || address_size(type) == 4 || second == Scalar::Float16),
         {Reference});
  add_if(row.image_traits.has(ImageTrait::Lod) ||
             ((rule == ImageRule::TextureFetch || rule == ImageRule::TextureSize) && has_levels(type)),
         {Lod});
  add_if(row.image_traits.has(ImageTrait::Gradient), {Gradient, Gradient});
  add_if(row.image_traits.has(ImageTrait::Offset), {Offset});
  add_if(row.image_traits.has(ImageTrait::Offsets), {Offsets});
  add_if(row.image_traits.has(ImageTrait::Clamp), {MinLod});
  add_if(is_sparse(row), {Texel});
  add_if(rule == ImageRule::TextureFootprint, {Granularity, Coarse, Texel});
  add_if(is_gather(rule) && !type.is_shadow, {Component});
  const bool names_level = row.image_traits.has_any({ImageTrait::Lod, ImageTrait::Gradient});
  const bool can_bias = rule == ImageRule::TextureSample ? may_take(row, type, Bias)
                                                         : rule == ImageRule::TextureFootprint ||
                                                               (rule == ImageRule::TextureGather && !type.is_shadow);
  add_if(can_bias && !names_level, {Bias});
  roles.append(ImageRoles::filled(info(rule).data_count, Data));
  if (atomic_half_count(row) == 0) roles.append(ImageRoles::filled(info(rule).order_count, Order));
  return roles;
}

void expand_image_overloads(BuiltinId id, TypeId image, Types& types, std::vector<BuiltinOverload>& overloads) {
  const BuiltinFunction& row = builtin_function(id);
  if (types[image].kind != TypeKind::Opaque || !takes(row, types.opaque_of(image))) return;
  const OpaqueType type = types.opaque_of(image);
  if (type.texel == Scalar::Float16 && is_filtered(row))
    expand_with_coordinates(id, type, Scalar::Float16, types, overloads);
  expand_with_coordinates(id, type, Scalar::Float32, types, overloads);
}

}  // namespace glslx
