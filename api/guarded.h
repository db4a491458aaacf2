#pragma once

#include <exception>
#include <new>

#include "api/library_error.h"

namespace glslang_ext {

/// Gives `run()`, or `recover(error, message)` if that throws.
template <class Run, class Recover>
auto guarded(Run run, [[maybe_unused]] Recover recover) {
#ifdef __cpp_exceptions
  try {
    return run();
  } catch (const std::bad_alloc&) {
    // The name and the message fit in a string without allocating.
    return recover(LibraryError::OutOfMemory, "out of memory");
  } catch (const std::exception& error) {
    return recover(LibraryError::CallbackFailed, error.what());
  } catch (...) {
    return recover(LibraryError::CallbackFailed, "a callback threw an exception");
  }
#else
  return run();
#endif
}

}  // namespace glslang_ext
