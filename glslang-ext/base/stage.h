#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "glslang-ext/base/flags.h"

namespace glslx {

enum class Stage : uint8_t {
#define STAGE(enumerator, ...) enumerator,
#include "glslang-ext/base/stages.def"
#undef STAGE
  Count,
};

/// A row of stages.def. It holds no pointers, so that the table needs no relocation at start-up.
struct StageInfo {
  char name[24];
  char glslc_name[12];
  char file_ending[6];
  char macro[34];
};

const StageInfo& info(Stage stage);
/// The stage that a file ending such as "frag" stands for.
std::optional<Stage> stage_of_ending(std::string_view ending);
/// The stage that `-fshader-stage` or `#pragma shader_stage` names, by its glslc name or its file ending.
std::optional<Stage> stage_of_glslc_name(std::string_view name);

/// The stages that have a keyword, a qualifier or a built-in.
using Stages = Flags<Stage, uint16_t>;

/// Such as "vertex and geometry shaders".
std::string describe(Stages stages);

inline constexpr Stages kAllStages = Stages::all();
inline constexpr Stages kWorkgroupStages{Stage::Compute, Stage::Task, Stage::Mesh};
inline constexpr Stages kMeshStages{Stage::Task, Stage::Mesh};
/// Those with inputs and outputs that have locations.
inline constexpr Stages kRasterStages{Stage::Vertex,
                                      Stage::TessellationControl,
                                      Stage::TessellationEvaluation,
                                      Stage::Geometry,
                                      Stage::Fragment,
                                      Stage::Task,
                                      Stage::Mesh};
inline constexpr Stages kTessellationStages{Stage::TessellationControl, Stage::TessellationEvaluation};
/// Those that may write transform feedback.
inline constexpr Stages kFeedbackStages = kTessellationStages | Stages{Stage::Vertex, Stage::Geometry};
/// Those that have `gl_in`, whose inputs are arrays with an element for each vertex.
inline constexpr Stages kPrimitiveStages = kTessellationStages | Stage::Geometry;
/// Those that can be the last before the rasteriser.
inline constexpr Stages kPositionStages{Stage::Vertex, Stage::TessellationEvaluation, Stage::Geometry};
inline constexpr Stages kRayStages{Stage::RayGeneration, Stage::Intersection, Stage::AnyHit,
                                   Stage::ClosestHit,    Stage::Miss,         Stage::Callable};
/// Those that can trace a ray.
inline constexpr Stages kTracingStages{Stage::RayGeneration, Stage::ClosestHit, Stage::Miss};
/// Those that run for a hit, and those that run for a primitive that may be hit.
inline constexpr Stages kHitStages{Stage::AnyHit, Stage::ClosestHit};
inline constexpr Stages kHitGroupStages = kHitStages | Stage::Intersection;
/// Those that call other shaders, after which an invocation may find itself in another subgroup.
inline constexpr Stages kShaderCallStages = kRayStages - Stage::AnyHit;
/// Those that can have derivatives. A workgroup has them only with an extension.
inline constexpr Stages kDerivativeStages = kWorkgroupStages | Stage::Fragment;
/// Those that GL_QCOM_tile_shading can run once for each tile.
inline constexpr Stages kTileStages{Stage::Fragment, Stage::Compute};

}  // namespace glslx
