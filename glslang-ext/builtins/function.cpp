#include "glslang-ext/builtins/function.h"

#include <span>
#include "glslang-ext/builtins/image.h"
#include "glslang-ext/builtins/name_index.h"

namespace glslx {
namespace {

// The scalar sets that the tables name.
constexpr ScalarSet kNone;
constexpr ScalarSet kBool = Scalar::Bool;
constexpr ScalarSet kBFloat16 = Scalar::BFloat16;
constexpr ScalarSet kHalf = Scalar::Float16;
constexpr ScalarSet kDouble = Scalar::Float64;
constexpr ScalarSet kHalfFloat{Scalar::Float16, Scalar::Float32};
constexpr ScalarSet kFloatDouble{Scalar::Float32, Scalar::Float64};
constexpr ScalarSet kFloats = kFloatScalars;
constexpr ScalarSet kInts8{Scalar::Int8, Scalar::Uint8};
constexpr ScalarSet kInts16{Scalar::Int16, Scalar::Uint16};
constexpr ScalarSet kInts32{Scalar::Int32, Scalar::Uint32};
constexpr ScalarSet kNumbers32 = kInts32 | Scalar::Float32;
constexpr ScalarSet kNumbers16To32 = kInts16 | kInts32 | kHalfFloat;
constexpr ScalarSet kInts64{Scalar::Int64, Scalar::Uint64};
constexpr ScalarSet kInts = kIntegerScalars;
constexpr ScalarSet kSigned = kSignedScalars | kFloatScalars;
constexpr ScalarSet kNumbers = kArithmeticScalars;
constexpr ScalarSet kIntsBool = kIntegerScalars | kBool;
constexpr ScalarSet kAll = kArithmeticScalars | kBool;
constexpr ScalarSet kUint = Scalar::Uint32;
constexpr ScalarSet kInt = Scalar::Int32;
constexpr ScalarSet kInt64 = Scalar::Int64;
constexpr ScalarSet kNarrowSigned{Scalar::Int8, Scalar::Int16, Scalar::Int32};

template <size_t N>
struct Text {
  constexpr Text(const char (&text)[N]) { std::copy_n(text, N, letters); }
  char letters[N]{};
};

/// Each distinct signature is parsed once, in a constant evaluation of its own, which keeps within compilers' limits.
template <Text kText>
constexpr Signature kSignature = parse_signature(kText.letters);

constexpr BuiltinFunction kFunctions[] = {
#define FUNCTION(NAME, SIGNATURE, SCALARS, FEATURE, RULE, LOWERING, ...) \
  {.name = #NAME,                                                        \
   .scalars = SCALARS,                                                   \
   .feature = Feature::FEATURE,                                          \
   .rule = Rule::RULE,                                                   \
   .signature = kSignature<SIGNATURE>,                                   \
   __VA_ARGS__},
#include "glslang-ext/builtins/functions.def"
#undef FUNCTION
};

constexpr NameIndex<std::size(kFunctions)> kFunctionIndex(kFunctions);

Scalar component_of(const Pattern& pattern, Scalar listed) {
  if (pattern.component == Component::Listed) return listed;
  if (pattern.component == Component::Fixed) return pattern.scalar;
  return integer_scalar(bits_of(listed), pattern.component == Component::Signed);
}

TypeId instantiate(const Pattern& pattern, Scalar listed, uint32_t height, uint32_t width, Types& types) {
  const Scalar scalar = component_of(pattern, listed);
  switch (pattern.shape) {
    case Shape::Void: return kVoidType;
    case Shape::Fixed: {
      const TypeId basic = types.basic(scalar, pattern.rows, pattern.columns);
      return pattern.length == 0 ? basic : types.array(basic, Extent::literal(pattern.length));
    }
    case Shape::LongVector: return types.vector(scalar, Extent::literal(pattern.length));
    case Shape::RayType: return types.opaque(OpaqueType{.kind = pattern.ray_type});
    case Shape::Sampler:
      return types.opaque(OpaqueType{.kind = OpaqueKind::CombinedSampler,
                                     .dim = pattern.rows == 1 ? ImageDim::D1 : ImageDim::D2,
                                     .is_arrayed = pattern.length != 0});
    case Shape::Generic:
    case Shape::Column: return vector_type(scalar, height);
    case Shape::Row: return vector_type(scalar, width);
    case Shape::Matrix: return types.basic(scalar, height, width);
    case Shape::Transposed: return types.basic(scalar, width, height);
    case Shape::Square: return types.basic(scalar, height, height);
    case Shape::CoopVector: break;
  }
  return kErrorType;
}

void expand_vector_overload(BuiltinId id, TypeId vector, const Types& types, std::vector<BuiltinOverload>& overloads) {
  const BuiltinFunction& row = builtin_function(id);
  if (!types[vector].is_coop_vector() || !row.scalars.has(types[vector].scalar)) return;
  BuiltinOverload& overload = overloads.emplace_back(BuiltinOverload{id, vector});
  for (uint32_t i = 0; i < row.signature.parameter_count; ++i) overload.add_parameter(vector, Passing::Value);
}

/// Whether its "T" or "V" stands for the genType or the vec of a specification, and not for a list of sizes.
bool takes_long_vectors(const BuiltinFunction& row) {
  const std::span<const Pattern> parameters(row.signature.parameters, row.signature.parameter_count);
  const auto is_generic = [](const Pattern& pattern) {
    return pattern.shape == Shape::Generic && pattern.passing != Passing::Input;
  };
  constexpr Feature kWithout[] = {Feature::IntegerDot, Feature::BallotArb, Feature::BallotAmd, Feature::TrinaryMinMax,
                                  Feature::IntegerFunctions2};
  return std::ranges::any_of(parameters, is_generic) && std::ranges::count(kWithout, row.feature) == 0;
}

}  // namespace

uint32_t builtin_function_count() { return std::size(kFunctions); }

const BuiltinFunction& builtin_function(BuiltinId id) { return kFunctions[id.index]; }

SmallVector<BuiltinId> find_builtin_functions(std::string_view name, Stages stages) {
  SmallVector<BuiltinId> rows;
  kFunctionIndex.for_each(kFunctions, name, [&](uint32_t row) {
    if (kFunctions[row].stages.has_any(stages)) rows.push_back(BuiltinId(row));
  });
  return rows;
}

void expand_overloads(BuiltinId id, TypeId first, Types& types, std::vector<BuiltinOverload>& overloads) {
  const BuiltinFunction& row = builtin_function(id);
  const Signature& signature = row.signature;
  if (row.takes_image()) return expand_image_overloads(id, first, types, overloads);
  if (row.follows_argument()) return expand_vector_overload(id, first, types, overloads);
  if (!signature.is_given) return;
  // A signature of keywords alone is one overload.
  const ScalarSet scalars = row.scalars.empty() ? kBool : row.scalars;
  for (uint32_t index = 0; index < kScalarCount; ++index) {
    const auto scalar = static_cast<Scalar>(index);
    if (!scalars.has(scalar)) continue;
    for (uint32_t rows = signature.min_rows; rows <= signature.max_rows; ++rows) {
      for (uint32_t columns = std::min<uint32_t>(signature.max_columns, 2); columns <= signature.max_columns;
           ++columns) {
        BuiltinOverload& overload = overloads.emplace_back();
        overload.row = id;
        overload.feature = row.second_feature;
        overload.result = instantiate(signature.result, scalar, rows, columns, types);
        for (uint32_t i = 0; i < signature.parameter_count; ++i) {
          const Pattern& pattern = signature.parameters[i];
          overload.add_parameter(instantiate(pattern, scalar, rows, columns, types), pattern.passing);
        }
      }
    }
  }
}

void expand_long_overloads(BuiltinId id, Extent length, Types& types, std::vector<BuiltinOverload>& overloads) {
  const BuiltinFunction& row = builtin_function(id);
  if (!takes_long_vectors(row)) return;
  const ScalarSet scalars = row.scalars.empty() ? kBool : row.scalars;
  for (uint32_t index = 0; index < kScalarCount; ++index) {
    const auto scalar = static_cast<Scalar>(index);
    if (!scalars.has(scalar)) continue;
    const auto type_of = [&](const Pattern& pattern) {
      return pattern.shape == Shape::Generic ? types.vector(component_of(pattern, scalar), length)
                                             : instantiate(pattern, scalar, 1, 1, types);
    };
    BuiltinOverload& overload = overloads.emplace_back(BuiltinOverload{id, type_of(row.signature.result)});
    for (const Pattern& pattern : std::span(row.signature.parameters, row.signature.parameter_count))
      overload.add_parameter(type_of(pattern), pattern.passing);
  }
}

}  // namespace glslx
