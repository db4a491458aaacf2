#pragma once

#include <memory>
#include <vector>

#include "api/analysis.h"
#include "glslang_ext/link.h"

namespace glslang_ext {

/// One stage of a pipeline. Each may have options of its own.
struct LinkedStage {
  Options options;
  std::vector<UnitText> units;
  /// It may be given, if it was made from these units and options.
  std::unique_ptr<Analysis> analysis = {};
  /// What the stage has against those before it.
  std::vector<Diagnostic> mismatches = {};

  /// Null unless the stage can be compared with others.
  const glslx::Program* program() const {
    return analysis->has_succeeded() && analysis->program ? &*analysis->program : nullptr;
  }
};

struct LinkChecks {
  Matching matching = Matching::Pipeline;
  bool is_strict = false;  ///< `Options::permissive` forgives no mismatch.
};

/// Puts the stages in the order of a pipeline, analyses them, and matches them.
void link_stages(std::vector<LinkedStage>& stages, LinkChecks checks);

/// Compares each of the stages that `link_stages` gave with those before it.
void match_stages(std::vector<LinkedStage>& stages, LinkChecks checks);

}  // namespace glslang_ext
