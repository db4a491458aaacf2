#pragma once

#include <string>

#include "glslang-ext/sema/node.h"

namespace glslx {

/// A user function or one overload of a built-in. Both are ranked by the same rules.
struct Candidate {
  FunctionId function;
  uint32_t builtin = 0;  ///< In `Sema::builtin_overloads`, if there is no function.
};
using Candidates = SmallVector<Candidate, 128>;

bool any_is_viable(Sema& sema, const Candidates& candidates, List<ExprId> arguments);

/// The candidate that the arguments call. If there is none, or no single best, that is reported.
std::optional<Candidate> resolve_overload(Sema& sema, NameId name, const Candidates& candidates, List<ExprId> arguments,
                                          SourceRange range);

}  // namespace glslx
