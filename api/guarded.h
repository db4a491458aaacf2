#pragma once

#include <exception>
#include <new>

#include "glslang_ext/compile.h"

namespace glslang_ext {

/// A result whose one diagnostic is about the call, and not about a place in the shader.
inline Result failure(Status status, std::string name, std::string message) {
  Result result;
  result.status = status;
  result.diagnostics.push_back({Severity::Error, std::move(name), std::move(message), {}, {}});
  return result;
}

inline Result as_error(const char* name, const char* message) { return failure(Status::Error, name, message); }

/// Gives `run()`, or `recover(name, message)` if that throws.
template <class Run, class Recover>
auto guarded(Run run, [[maybe_unused]] Recover recover) {
#ifdef __cpp_exceptions
  try {
    return run();
  } catch (const std::bad_alloc&) {
    // Both texts fit in a string without allocating.
    return recover("OutOfMemory", "out of memory");
  } catch (const std::exception& error) {
    return recover("CallbackFailed", error.what());
  } catch (...) {
    return recover("CallbackFailed", "a callback threw an exception");
  }
#else
  return run();
#endif
}

}  // namespace glslang_ext
