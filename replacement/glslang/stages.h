#pragma once

#include <glslang/Public/ShaderLang.h>

#include <algorithm>

#include "api/opengl_reflection.h"

namespace glslang_ext::replacement {

static_assert(kUpstreamStages.size() == EShLangCount);

constexpr bool is_stage(EShLanguage language) { return static_cast<unsigned>(language) < kUpstreamStages.size(); }

constexpr EShLanguage to_language(Stage stage) {
  return static_cast<EShLanguage>(std::ranges::find(kUpstreamStages, stage) - kUpstreamStages.begin());
}

}  // namespace glslang_ext::replacement
