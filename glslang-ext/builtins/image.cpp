#include "glslang-ext/builtins/image.h"

#include <algorithm>

namespace glslx {
namespace {

bool says(const BuiltinFunction& row, std::string_view word) {
  return std::string_view(row.name).find(word) != std::string_view::npos;
}

bool is_filtered(Rule rule) { return rule == Rule::TextureSample || rule == Rule::TextureGather; }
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
  if (says(row, "Lod")) return address_size(type) <= 2;
  return !says(row, "Grad") || address_size(type) <= 3;
}

bool takes(const BuiltinFunction& row, OpaqueType type) {
  if (type.kind == OpaqueKind::Sampler || type.dim == ImageDim::Rect) return false;
  if ((row.rule >= Rule::ImageSize) != (type.kind == OpaqueKind::Image)) return false;
  if (is_filtered(row.rule) && (type.kind != OpaqueKind::CombinedSampler || !has_levels(type))) return false;
  if (says(row, "Offset") && (type.dim == ImageDim::Cube || !has_levels(type))) return false;
  switch (row.rule) {
    case Rule::TextureSample: return can_sample(row, type);
    case Rule::TextureGather: return type.dim == ImageDim::D2 || type.dim == ImageDim::Cube;
    case Rule::TextureFetch: return type.dim != ImageDim::Cube && !type.is_shadow;
    case Rule::TextureLevels: return has_levels(type);
    case Rule::TextureSamples:
    case Rule::ImageSamples: return type.is_multisampled;
    default: return row.scalars.empty() || row.scalars.has(type.texel);
  }
}

TypeId coordinate_type(const BuiltinFunction& row, OpaqueType type) {
  // An image numbers the faces of all its cubes with one component.
  if (!is_filtered(row.rule)) return vector_type(Scalar::Int32, std::min(address_size(type), 3U));
  uint32_t size = address_size(type);
  if (type.is_shadow && row.rule == Rule::TextureSample) size = std::max(size + 1, 3U);
  return vector_type(Scalar::Float32, std::min(size + (is_projective(row) ? 1 : 0), 4U));
}

TypeId parameter_type(const BuiltinFunction& row, OpaqueType type, ImageRole role, Types& types) {
  const TypeId offset = vector_type(Scalar::Int32, axis_count(type.dim));
  switch (role) {
    case ImageRole::Image: return types.opaque(type);
    case ImageRole::Coordinate: return coordinate_type(row, type);
    case ImageRole::Reference: return kFloatType;
    case ImageRole::Lod: return is_filtered(row.rule) ? kFloatType : kIntType;
    case ImageRole::Gradient: return vector_type(Scalar::Float32, axis_count(type.dim));
    case ImageRole::Offset: return offset;
    case ImageRole::Offsets: return types.array(offset, Extent::literal(4));
    case ImageRole::Data: return vector_type(type.texel, row.rule == Rule::ImageStore ? 4 : 1);
    default: return kIntType;
  }
}

TypeId result_type(Rule rule, OpaqueType type) {
  switch (rule) {
    case Rule::TextureSample: return vector_type(type.texel, type.is_shadow ? 1 : 4);
    case Rule::TextureGather:
    case Rule::TextureFetch:
    case Rule::ImageLoad: return vector_type(type.texel, 4);
    case Rule::TextureSize:
    case Rule::ImageSize: return vector_type(Scalar::Int32, address_size(type) - (type.dim == ImageDim::Cube ? 1 : 0));
    case Rule::TextureLevels:
    case Rule::TextureSamples:
    case Rule::ImageSamples: return kIntType;
    case Rule::ImageStore:
    case Rule::ImageAtomicStore: return kVoidType;
    default: return scalar_type(type.texel);
  }
}

}  // namespace

bool is_projective(const BuiltinFunction& row) { return says(row, "Proj"); }

uint32_t address_size(OpaqueType type) { return axis_count(type.dim) + (type.is_arrayed ? 1 : 0); }

ImageRoles image_roles(const BuiltinFunction& row, OpaqueType type) {
  using enum ImageRole;
  const Rule rule = row.rule;
  ImageRoles roles{Image};
  const auto add_if = [&](bool condition, List<ImageRole> more) {
    if (condition) roles.append(more);
  };
  const bool is_query = rule >= Rule::TextureSize && rule <= Rule::ImageSamples;
  add_if(!is_query, {Coordinate});
  add_if(!is_query && type.is_multisampled, {Sample});
  add_if(type.is_shadow && !is_query && (rule == Rule::TextureGather || address_size(type) == 4), {Reference});
  add_if(says(row, "Lod") || ((rule == Rule::TextureFetch || rule == Rule::TextureSize) && has_levels(type)), {Lod});
  add_if(says(row, "Grad"), {Gradient, Gradient});
  add_if(says(row, "Offset"), {says(row, "Offsets") ? Offsets : Offset});
  add_if(rule == Rule::TextureGather && !type.is_shadow, {Component});
  add_if(rule >= Rule::ImageStore && rule != Rule::ImageAtomicLoad, {Data});
  add_if(rule == Rule::ImageCompareSwap, {Data, Order, Order});
  add_if(rule >= Rule::ImageAtomic, {Order, Order, Order});
  return roles;
}

void expand_image_overloads(BuiltinId id, TypeId image, Types& types, std::vector<BuiltinOverload>& overloads) {
  const BuiltinFunction& row = builtin_function(id);
  if (types[image].kind != TypeKind::Opaque || !takes(row, types.opaque_of(image))) return;
  const OpaqueType type = types.opaque_of(image);

  BuiltinOverload overload{id, result_type(row.rule, type)};
  bool may_end_early = row.rule < Rule::ImageAtomicLoad;
  for (const ImageRole role : image_roles(row, type)) {
    const bool is_setting = role >= ImageRole::Component;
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
