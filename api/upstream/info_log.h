#pragma once

#include "glslang_ext/compile.h"

namespace glslang_ext::upstream {

/// Appends a diagnostic for each error and warning in libglslang's log.
void read_info_log(std::string_view log, bool warnings_as_errors, std::vector<Diagnostic>& diagnostics);

}  // namespace glslang_ext::upstream
