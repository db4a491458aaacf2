#include "glslang-ext/builtins/feature.h"

namespace glslx {
namespace {

using enum Extension;

#define FEATURE(name, desktop, ...) FITS(name, __VA_ARGS__, )
#define FITS(name, es, ...)                                                                          \
  static_assert(std::initializer_list<Extension>{__VA_ARGS__}.size() <= FeatureGate::kMaxExtensions, \
                #name " has more extensions than a FeatureGate holds");
#include "glslang-ext/builtins/features.def"
#undef FITS
#undef FEATURE

constexpr FeatureGate kGates[] = {
#define FEATURE(name, desktop, ...) GATE(desktop, __VA_ARGS__, )
#define GATE(desktop, es, ...) {desktop, es, {__VA_ARGS__}},
#include "glslang-ext/builtins/features.def"
#undef GATE
#undef FEATURE
};
static_assert(std::size(kGates) == kFeatureCount);

}  // namespace

const FeatureGate& gate_of(Feature feature) { return kGates[static_cast<size_t>(feature)]; }

Feature arithmetic_feature(Scalar scalar) {
  switch (scalar) {
    case Scalar::Int8:
    case Scalar::Uint8: return Feature::Int8;
    case Scalar::Int16:
    case Scalar::Uint16: return Feature::Int16;
    case Scalar::Int64:
    case Scalar::Uint64: return Feature::Int64;
    case Scalar::Float16: return Feature::Float16;
    case Scalar::Float64: return Feature::Double;
    case Scalar::BFloat16: return Feature::BFloat16;
    case Scalar::FloatE4M3: return Feature::FloatE4M3;
    case Scalar::FloatE5M2: return Feature::FloatE5M2;
    case Scalar::FloatE2M1: return Feature::FloatE2M1;
    case Scalar::FloatE2M3: return Feature::FloatE2M3;
    case Scalar::FloatE3M2: return Feature::FloatE3M2;
    case Scalar::FloatUE8M0: return Feature::FloatUE8M0;
    case Scalar::FloatMxInt8: return Feature::FloatMxInt8;
    default: return Feature::Core;
  }
}

Feature feature_of(Stage stage) {
  constexpr Feature kFeatures[] = {
#define STAGE(enumerator, name, glslc_name, ending, macro, model, feature) Feature::feature,
#include "glslang-ext/base/stages.def"
#undef STAGE
  };
  return kFeatures[static_cast<size_t>(stage)];
}

Feature feature_of(BasicName name) {
  if (name.columns > 1 && name.scalar == Scalar::Float16) return Feature::Float16Matrices;
  if (name.columns > 1 && name.is_sized_alias)
    return name.scalar == Scalar::Float32 ? Feature::Float32Matrices : Feature::Float64Matrices;
  if (name.is_sized_alias) {
    if (is_integer(name.scalar)) return Feature::Int32;
    return name.scalar == Scalar::Float32 ? Feature::Float32 : Feature::Float64;
  }
  const Feature arithmetic = arithmetic_feature(name.scalar);
  if (arithmetic == Feature::Int8) return Feature::Int8Storage;
  if (arithmetic == Feature::Int16) return Feature::Int16Storage;
  return arithmetic == Feature::Float16 ? Feature::Float16Storage : arithmetic;
}

Feature feature_of(OpaqueType type) {
  if (type.kind == OpaqueKind::Sampler) return Feature::Core;
  if (type.kind == OpaqueKind::AccelerationStructure) return Feature::AccelerationStructure;
  if (type.kind == OpaqueKind::RayQuery) return Feature::RayQuery;
  if (type.is_hit_object()) return type.kind == OpaqueKind::HitObject ? Feature::Reorder : Feature::ReorderNv;
  if (type.dim == ImageDim::TileImage) return Feature::TileImage;
  if (type.is_external()) return type.dim == ImageDim::External ? Feature::ExternalTexture : Feature::YuvTexture;
  if (type.texel == Scalar::Float16) return Feature::HalfFetch;
  if (bits_of(type.texel) == 64) return Feature::ImageInt64;
  if (type.dim == ImageDim::D1 || type.dim == ImageDim::Rect) return Feature::Desktop;
  if (type.dim == ImageDim::Buffer) return Feature::TextureBuffer;
  if (type.dim == ImageDim::Cube && type.is_arrayed) return Feature::CubeArray;
  if (type.is_multisampled && type.kind == OpaqueKind::Image) return Feature::Desktop;
  return type.is_multisampled && type.is_arrayed ? Feature::MultisampleArray : Feature::Core;
}

}  // namespace glslx
