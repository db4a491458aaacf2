#pragma once

#include <string>
#include <string_view>

#include "api/library_error.h"
#include "glslang-ext/base/diagnostic.h"
#include "glslang_ext/compile.h"

namespace glslang_ext::replacement {

inline bool is(const Diagnostic& diagnostic, glslx::Diag id) { return diagnostic.name == name_of(id); }

inline std::string unsupported_text(std::string_view what) {
  return std::string(what) + " is unsupported by glslang-ext";
}

inline Result unsupported(std::string_view what) { return as_error(LibraryError::Unsupported, unsupported_text(what)); }

/// A C string that may be null.
inline std::string_view text_of(const char* text) { return text != nullptr ? text : ""; }

/// Text that may be null.
inline std::string_view text_of(const char* text, size_t size) { return {text, text != nullptr ? size : 0}; }

}  // namespace glslang_ext::replacement
