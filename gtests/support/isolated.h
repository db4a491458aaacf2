#pragma once

#include <optional>
#include <vector>

#include "gtests/support/library_job.h"

namespace glslx::test {

/// Compiles in a child process, since some shaders crash upstream. A job that crashes or hangs has no result. A result
/// keeps its status, target and module, and the message and line of its first error.
std::vector<std::optional<glslang_ext::Result>> compile_isolated(const std::vector<LibraryJob>& jobs,
                                                                 CompileFunction compiler);

}  // namespace glslx::test
