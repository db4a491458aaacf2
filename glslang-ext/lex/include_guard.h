#pragma once

#include <string_view>

#include "glslang-ext/base/names.h"

namespace glslx {

/// The macro of an `#ifndef` or `#if !defined` that encloses all of a file but its comments, if there is one. While
/// that macro is defined, including the file has no effect. `text` is as a `Lexer` takes it.
NameId find_include_guard(std::string_view text, Names& names);

}  // namespace glslx
