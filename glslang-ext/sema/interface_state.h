#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "glslang-ext/base/names.h"
#include "glslang-ext/base/source_loc.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/sema/qualifier_table.h"
#include "glslang-ext/tree/ids.h"
#include "glslang-ext/tree/layout.h"

namespace glslx {

/// A number that the shader gave, and where.
struct GivenNumber {
  uint32_t value = 0;
  SourceRange range;
};

/// What `layout(...) out;` has given in a mesh shader.
struct MeshLayout {
  std::optional<GivenNumber> vertices;
  std::optional<GivenNumber> primitives;
  std::optional<GivenNumber> corners;  ///< The vertices of one primitive.
};

/// `gl_PerVertex` as an input and as an output, which in a mesh shader is its block of vertices, and a mesh shader's
/// block of primitives.
enum class BuiltinBlock : uint8_t { In, Out, Primitives, Count };

/// What holds only in one of the units that are linked into a stage.
struct UnitState {
  /// Whether an earlier unit made the variable. All units share the built-in ones.
  bool inherits(VariableId variable) const { return variable.index < first_variable; }

  // What comes before these is of earlier units.
  uint32_t first_variable = 0;
  uint32_t first_type = 0;
  uint32_t first_spec_expr = 0;

  // From declarations such as `layout(std430) uniform;`.
  LayoutRule uniform_defaults{Packing::Std140};
  LayoutRule buffer_defaults{Packing::Std430};
  LayoutRule shared_defaults{Packing::Std430};
  uint32_t feedback_buffer = 0;
  uint32_t stream = 0;

  SourceRange push_constant_range{};
  std::unordered_map<uint32_t, SourceRange> constant_ids{};
};

/// What the shader has declared so far about its interface to the pipeline, which later declarations must agree with.
struct InterfaceState {
  UnitState unit;

  std::array<SourceRange, 3> workgroup_size_ranges{};
  bool is_workgroup_declared = false;
  SourceRange workgroup_size_use;
  SourceRange derivative_group;
  std::array<SourceRange, 3> tile_rate_ranges{};
  SourceRange opacity_mode_use;

  /// By `LayoutGroup`, the position of a row in stage_layouts.def.
  std::array<std::optional<GivenNumber>, static_cast<size_t>(LayoutGroup::Count)> layout_choices;
  std::optional<GivenNumber>
      vertex_count;  ///< Of a geometry shader's input, or a tessellation control shader's output.
  std::optional<GivenNumber> max_vertices;
  std::optional<GivenNumber> invocations;
  std::optional<GivenNumber> view_count;
  MeshLayout mesh;
  bool is_mesh_dialect_firm = false;
  std::vector<std::pair<FunctionId, SourceRange>> output_reads;  ///< In a mesh shader.
  std::map<std::string_view, SourceRange> member_writes;  ///< The first to each built-in member in an NV mesh shader.
  std::map<uint32_t, GivenNumber> feedback_strides;       ///< By buffer.
  SourceRange post_depth_range;
  SourceRange depth_write;

  // Each is declared at its first use.
  SideTable<NameId, VariableId> builtin_variables;
  VariableId frag_color;
  std::array<VariableId, static_cast<size_t>(BuiltinBlock::Count)> builtin_blocks;
};

}  // namespace glslx
