#include "glslang-ext/base/stage.h"

#include <algorithm>

namespace glslx {
namespace {

constexpr StageInfo kStageInfo[] = {
#define STAGE(enumerator, name, glslc_name, ending, macro, model, feature) {name, glslc_name, ending, macro},
#include "glslang-ext/base/stages.def"
#undef STAGE
};

template <class Test>
std::optional<Stage> find_stage(Test test) {
  const StageInfo* row = std::ranges::find_if(kStageInfo, test);
  return row != std::end(kStageInfo) ? std::optional(static_cast<Stage>(row - kStageInfo)) : std::nullopt;
}

}  // namespace

const StageInfo& info(Stage stage) { return kStageInfo[static_cast<size_t>(stage)]; }

std::string describe(Stages stages) {
  std::string text;
  for (uint32_t index = 0; index < std::size(kStageInfo); ++index) {
    if (!stages.has(static_cast<Stage>(index))) continue;
    stages.remove(static_cast<Stage>(index));
    if (!text.empty()) text += stages.empty() ? " and " : ", ";
    text += kStageInfo[index].name;
  }
  return text + " shaders";
}

std::optional<Stage> stage_of_ending(std::string_view ending) {
  return find_stage([&](const StageInfo& row) { return ending == row.file_ending; });
}

std::optional<Stage> stage_of_glslc_name(std::string_view name) {
  return find_stage([&](const StageInfo& row) { return name == row.glslc_name || name == row.file_ending; });
}

}  // namespace glslx
