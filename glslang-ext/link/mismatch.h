#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/tree/program.h"

namespace glslx {

enum class MismatchId : uint8_t {
#define MISMATCH(name) name,
#include "glslang-ext/link/mismatches.def"
#undef MISMATCH
  Count,
};

std::string_view name_of(MismatchId id);

/// What the user decides about linking.
struct LinkRules {
  /// Whether the stages are known to form a pipeline. Otherwise only the declarations that share a name must agree, as
  /// upstream glslang has it, and other faults are warnings.
  bool is_pipeline = true;
  bool is_permissive = false;
  /// Whether each stage has numbered some of its own locations, or of its bindings.
  bool has_automatic_locations = false;
  bool has_automatic_bindings = false;
};

/// A declaration of one stage that disagrees with an earlier stage.
struct Mismatch {
  MismatchId id;
  Severity severity;
  SourceRange range;
  std::string message;
  Note earlier;  ///< Its range is in the earlier stage's source map.
};

/// Such as "the vertex stage".
std::string stage_phrase(const Program& program);

/// Points at `main`, for a stage that has no declaration to show.
Note start_of(const Program& program);

std::string quoted(std::string_view name);

}  // namespace glslx
