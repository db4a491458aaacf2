#pragma once

#include <new>

namespace glslx::command {

/// Calls `step`, and says whether it ended for want of memory. The compiler has no exceptions, so its memory may then
/// have leaked.
template <class Step>
bool runs_out_of_memory(Step step) {
#ifdef __cpp_exceptions
  try {
    step();
  } catch (const std::bad_alloc&) {
    return true;
  }
#else
  step();
#endif
  return false;
}

}  // namespace glslx::command
