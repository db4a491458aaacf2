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

/// The image, the coordinate, a sample or reference, a level or two gradients, an offset and a component.
constexpr uint32_t kMostAddressingParameters = 7;
static_assert(std::ranges::all_of(kImageRules, [](const ImageRuleInfo& rule) {
  // Only an image takes data, and it has just the first three of those.
  const uint32_t addressing = rule.handle == ImageHandle::Storage ? 3 : kMostAddressingParameters;
  return addressing + rule.data_count + rule.order_count <= BuiltinOverload::kMaxParameters;
}));

bool is_filtered(const BuiltinFunction& row) { return info(row.image_rule).handle == ImageHandle::Sampled; }
bool has_levels(OpaqueType type) { return type.dim != ImageDim::Buffer && !type.is_multisampled; }

uint32_t axis_count(ImageDim dim) {
  if (dim == ImageDim::D3 || dim == ImageDim::Cube) return 3;
  return dim == ImageDim::D2 ? 2 : 1;
}

bool can_sample(const BuiltinFunction& row, OpaqueType type) {
  const bool is_cube = type.dim == ImageDim::Cube;
  if (is_projective(row) && (is_cube || type.is_arrayed)) return false;
  if (!type.is_shadow) return true;
  // The more components the coordinate of a depth comparison takes, the fewer options GLSL gives it.
  if (row.image_traits.has(ImageTrait::Lod)) return address_size(type) <= 2;
  return !row.image_traits.has(ImageTrait::Gradient) || address_size(type) <= 3;
}

bool takes(const BuiltinFunction& row, OpaqueType type) {
  if (type.kind == OpaqueKind::Sampler || type.dim == ImageDim::Rect) return false;
  if ((info(row.image_rule).handle == ImageHandle::Storage) != (type.kind == OpaqueKind::Image)) return false;
  if (is_filtered(row) && (type.kind != OpaqueKind::CombinedSampler || !has_levels(type))) return false;
  const bool has_offset = row.image_traits.has_any({ImageTrait::Offset, ImageTrait::Offsets});
  if (has_offset && (type.dim == ImageDim::Cube || !has_levels(type))) return false;
  switch (row.image_rule) {
    case ImageRule::TextureSample: return can_sample(row, type);
    case ImageRule::TextureGather: return type.dim == ImageDim::D2 || type.dim == ImageDim::Cube;
    case ImageRule::TextureFetch: return type.dim != ImageDim::Cube && !type.is_shadow;
    case ImageRule::TextureLevels: return has_levels(type);
    case ImageRule::TextureSamples:
    case ImageRule::ImageSamples: return type.is_multisampled;
    case ImageRule::TextureSize:
    case ImageRule::ImageSize:
    case ImageRule::ImageLoad:
    case ImageRule::ImageStore: return true;
    case ImageRule::ImageAtomic:
    case ImageRule::ImageCompareSwap:
    case ImageRule::ImageAtomicLoad:
    case ImageRule::ImageAtomicStore: return row.scalars.has(type.texel);
  }
  return false;
}

TypeId coordinate_type(const BuiltinFunction& row, OpaqueType type) {
  // An image numbers the faces of all its cubes with one component.
  if (!is_filtered(row)) return vector_type(Scalar::Int32, std::min(address_size(type), 3U));
  uint32_t size = address_size(type);
  if (type.is_shadow && row.image_rule == ImageRule::TextureSample) size = std::max(size + 1, 3U);
  return vector_type(Scalar::Float32, std::min(size + (is_projective(row) ? 1 : 0), 4U));
}

TypeId parameter_type(const BuiltinFunction& row, OpaqueType type, ImageRole role, Types& types) {
  const TypeId offset = vector_type(Scalar::Int32, axis_count(type.dim));
  switch (role) {
    case ImageRole::Image: return types.opaque(type);
    case ImageRole::Coordinate: return coordinate_type(row, type);
    case ImageRole::Reference: return kFloatType;
    case ImageRole::Lod: return is_filtered(row) ? kFloatType : kIntType;
    case ImageRole::Gradient: return vector_type(Scalar::Float32, axis_count(type.dim));
    case ImageRole::Offset: return offset;
    case ImageRole::Offsets: return types.array(offset, Extent::literal(4));
    case ImageRole::Data: return vector_type(type.texel, info(row.image_rule).is_atomic() ? 1 : 4);
    case ImageRole::Sample:
    case ImageRole::Component:
    case ImageRole::Order: break;
  }
  return kIntType;
}

TypeId result_type(ImageResult result, OpaqueType type) {
  switch (result) {
    case ImageResult::Void: break;
    case ImageResult::Texel: return vector_type(type.texel, 4);
    case ImageResult::Filtered: return vector_type(type.texel, type.is_shadow ? 1 : 4);
    case ImageResult::Component: return scalar_type(type.texel);
    case ImageResult::Size:
      return vector_type(Scalar::Int32, address_size(type) - (type.dim == ImageDim::Cube ? 1 : 0));
    case ImageResult::Number: return kIntType;
  }
  return kVoidType;
}

}  // namespace

const ImageRuleInfo& info(ImageRule rule) { return kImageRules[static_cast<size_t>(rule)]; }

bool is_projective(const BuiltinFunction& row) { return row.image_traits.has(ImageTrait::Projective); }

uint32_t address_size(OpaqueType type) { return axis_count(type.dim) + (type.is_arrayed ? 1 : 0); }

ImageRoles image_roles(const BuiltinFunction& row, OpaqueType type) {
  using enum ImageRole;
  const ImageRule rule = row.image_rule;
  ImageRoles roles{Image};
  const auto add_if = [&](bool condition, List<ImageRole> more) {
    if (condition) roles.append(more);
  };
  const bool is_query = info(rule).access == TexelAccess::Query;
  add_if(!is_query, {Coordinate});
  add_if(!is_query && type.is_multisampled, {Sample});
  add_if(type.is_shadow && !is_query && (rule == ImageRule::TextureGather || address_size(type) == 4), {Reference});
  add_if(row.image_traits.has(ImageTrait::Lod) ||
             ((rule == ImageRule::TextureFetch || rule == ImageRule::TextureSize) && has_levels(type)),
         {Lod});
  add_if(row.image_traits.has(ImageTrait::Gradient), {Gradient, Gradient});
  add_if(row.image_traits.has(ImageTrait::Offset), {Offset});
  add_if(row.image_traits.has(ImageTrait::Offsets), {Offsets});
  add_if(rule == ImageRule::TextureGather && !type.is_shadow, {Component});
  roles.append(ImageRoles::filled(info(rule).data_count, Data));
  roles.append(ImageRoles::filled(info(rule).order_count, Order));
  return roles;
}

void expand_image_overloads(BuiltinId id, TypeId image, Types& types, std::vector<BuiltinOverload>& overloads) {
  const BuiltinFunction& row = builtin_function(id);
  if (types[image].kind != TypeKind::Opaque || !takes(row, types.opaque_of(image))) return;
  const OpaqueType type = types.opaque_of(image);

  const ImageRuleInfo& rule = info(row.image_rule);
  BuiltinOverload overload{id, result_type(rule.result, type)};
  // The settings at the end are optional, but for an atomic load or store.
  bool may_end_early = !rule.is_atomic() || rule.access == TexelAccess::ReadWrite;
  for (const ImageRole role : image_roles(row, type)) {
    const bool is_setting = role == ImageRole::Component || role == ImageRole::Order;
    if (is_setting && std::exchange(may_end_early, false)) overloads.push_back(overload);
    const Passing passing = role == ImageRole::Image ? Passing::Handle
                            : is_setting             ? Passing::Constant
                                                     : Passing::Value;
    overload.add_parameter(parameter_type(row, type, role, types), passing);
  }
  overloads.push_back(overload);

  // The divisor may also be the last of four components.
  constexpr TypeId kVec4 = vector_type(Scalar::Float32, 4);
  if (is_projective(row) && std::exchange(overload.parameters[1], kVec4) != kVec4) overloads.push_back(overload);
}

}  // namespace glslx
