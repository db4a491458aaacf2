#pragma once

#include <optional>
#include <string_view>

namespace glslx::command {

constexpr std::string_view kComputeStage = "comp";

/// Whether this is a stage's short name, which is also its file extension.
bool is_stage(std::string_view name);

/// The short name for one that glslc takes, such as "compute" or "comp"; empty if there is no such stage.
std::string_view glslc_stage(std::string_view name);

/// The argument of the first `#pragma shader_stage` in preprocessed text.
std::optional<std::string_view> find_stage_pragma(std::string_view preprocessed);

}  // namespace glslx::command
