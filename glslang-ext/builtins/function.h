#pragma once

#include <string_view>
#include <vector>

#include "glslang-ext/base/id.h"
#include "glslang-ext/base/small_vector.h"
#include "glslang-ext/builtins/feature.h"
#include "glslang-ext/builtins/signature.h"
#include "glslang-ext/tree/type.h"

namespace glslx {

/// A row of functions.def.
using BuiltinId = Id<struct BuiltinTag>;

/// What is checked beyond the signature or, for a row without one, instead of it.
enum class Rule : uint8_t {
  None,
  Subgroup,
  SubgroupLane,
  SubgroupCluster,
  Atomic,
  AtomicLoad,
  AtomicStore,
  ControlBarrier,
  MemoryBarrier,
  DebugPrintf,

  MatrixLoad,
  MatrixStore,
  MatrixMulAdd,
  SaturatedConvert,
  MatrixReduce,
  MatrixPerElement,
  MatrixTranspose,
  TensorLoad,
  TensorStore,
  CreateLayout,
  LayoutPerDimension,
  LayoutSlice,
  LayoutClampValue,
  CreateView,
  ViewPerDimension,
  ViewClip,
};

struct BuiltinFunction {
  char name[36];
  ScalarSet scalars;
  Feature feature;
  Rule rule;
  Signature signature;
};

/// One member of the family that a row stands for.
struct BuiltinOverload {
  BuiltinId row;
  TypeId result;
  TypeId parameters[Signature::kMaxParameters];
};

uint32_t builtin_function_count();
const BuiltinFunction& builtin_function(BuiltinId id);
/// The rows of a name, in table order.
SmallVector<BuiltinId> find_builtin_functions(std::string_view name);
/// Appends the overloads of a row that has a signature.
void expand_overloads(BuiltinId id, Types& types, std::vector<BuiltinOverload>& overloads);

}  // namespace glslx
