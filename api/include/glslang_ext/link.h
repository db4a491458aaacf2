#pragma once

#include <cstdint>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslang_ext {

/// One shader, as `compile` takes it. Several units of one stage share their functions and global variables.
struct Unit {
  Stage stage = Stage::Compute;
  std::vector<Source> sources;
};

enum class Matching : uint8_t {
  /// The stages form a pipeline: it is an error to read an input that has no output of its type in the stage before.
  Pipeline,
  /// Only declarations of one name must agree, and other mismatches are warnings. Upstream glslang checks no more.
  Names,
};

/// Compiles the units into one module for each stage, and checks that the stages agree. The results are in the order of
/// `Stage`. A mismatch belongs to the later stage, and has a note in the earlier one.
///
/// `options.stage` and `options.stage_from_pragma` are ignored. The fallback gets a stage only if it has one unit, and
/// such a stage is not compared with the others.
GLSLANG_EXT_API std::vector<Result> link(const std::vector<Unit>& units, const Options& options = {},
                                         Matching matching = Matching::Pipeline);

}  // namespace glslang_ext
