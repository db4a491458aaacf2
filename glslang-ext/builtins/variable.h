#pragma once

#include <cstdint>
#include <string_view>

#include "glslang-ext/base/resource_limits.h"
#include "glslang-ext/base/stage.h"
#include "glslang-ext/builtins/feature.h"
#include "glslang-ext/tree/basic_name.h"
#include "glslang-ext/tree/declarations.h"
#include "glslang-ext/tree/entry_point.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

enum class BuiltinKind : uint8_t {
  Interface,      ///< An input or output of the stage.
  PerVertex,      ///< A member of `gl_PerVertex`, or of a built-in block of a mesh shader.
  Vertices,       ///< An array of such a block.
  Constant,       ///< Its components are `values`.
  Limit,          ///< A constant with the value of `limit`.
  WorkgroupSize,  ///< A constant whose value the shader declares.
  OpacityMode,    ///< Likewise.
};

enum class BuiltinTrait : uint8_t {
  Patch,         ///< It has one value for the whole patch.
  Redeclarable,  ///< A shader may declare it again, to give it a length or a layout.
  Distances,     ///< An array whose length the shader gives, up to `limit`.
  SampleMask,    ///< An array with a bit for each sample.
  Open,          ///< Another array whose length the shader gives.
  PerView,       ///< It has an outer array with an element for each view of a mesh.
  PerPrimitive,  ///< It is of a mesh's block of primitives.
  Optional,      ///< A member that its block has only with its feature.
  OnlyIn,        ///< A member of `gl_in` alone.
  OnlyOut,       ///< A member of `gl_out` alone.
  Unusable,      ///< In its stages, a shader can redeclare it and do nothing else with it.
  Volatile,      ///< It can change while an invocation runs.
  Repacked,      ///< It can change in a call of another shader.
  Transposed,    ///< It is the transpose of `original`.
  Count,
};

/// A row of variables.def.
struct BuiltinVariable {
  char name[56];
  BuiltinKind kind;
  BasicName type;
  Feature feature;
  Stages stages = kAllStages;
  Direction direction = Direction::In;
  uint8_t length = 0;  ///< Of an array whose length is fixed.
  Flags<BuiltinTrait, uint16_t> traits{};
  EntryModes modes{};                     ///< What a shader that writes it must declare.
  Precision precision = Precision::High;  ///< In ESSL.
  /// The minor version of SPIR-V that brought it.
  uint8_t spirv_minor = 0;
  ResourceLimit limit{};
  int32_t values[3]{};
  /// The variable of which it is an extension's name. An entry point may have each built-in only once.
  char original[28]{};
  Flags<Mode> implies{};  ///< What naming a constant asks of the whole module.
};

uint32_t builtin_variable_count();
const BuiltinVariable& builtin_variable(BuiltinVariableId id);
/// A row of that name that any of `stages` has. One stage has at most one, besides a member of `gl_in` alone, which
/// is never found.
BuiltinVariableId find_builtin_variable(std::string_view name, Stages stages);
Stages stages_with_builtin_variable(std::string_view name);

}  // namespace glslx
