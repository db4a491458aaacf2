#pragma once

#include <functional>
#include <vector>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

struct Line {
  ResultId file = 0;  ///< An OpString. With zero, the instruction gets no OpLine of its own.
  Word line = 0;
  Word column = 0;
};

/// It must not add to the module, so the OpString of every file has to exist beforehand.
using LineTable = std::function<Line(SourceLoc)>;

/// The binary form. With `lines`, each block gets an OpLine at its start and wherever the file or the line changes.
/// The caller checks `Module::has_overlong_instruction` first.
std::vector<Word> write(const Module& module, const LineTable* lines = nullptr);

}  // namespace glslx::spirv
