#pragma once

#include <cstdint>
#include <string>

#include "glslang_ext/compile.h"

namespace glslang_ext {

// All is inline, since the optional libraries cannot reach the hidden symbols of a shared core.

enum class LibraryError : uint8_t {
#define LIBRARY_ERROR(name) name,
#include "api/library_errors.def"
#undef LIBRARY_ERROR
};

constexpr const char* name_of(LibraryError error) {
  switch (error) {
#define LIBRARY_ERROR(name) \
  case LibraryError::name:  \
    return #name;
#include "api/library_errors.def"
#undef LIBRARY_ERROR
  }
  return "";
}

/// A result whose one diagnostic is about the call, and not about a place in the shader.
inline Result failure(Status status, std::string name, std::string message) {
  Result result;
  result.status = status;
  result.diagnostics.push_back({Severity::Error, std::move(name), std::move(message), {}, {}});
  return result;
}

inline Result as_error(LibraryError error, std::string message) {
  return failure(error == LibraryError::Unsupported ? Status::Unsupported : Status::Error, name_of(error),
                 std::move(message));
}

}  // namespace glslang_ext
