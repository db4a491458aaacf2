#pragma once

#include <cstdint>

namespace glslx {

/// An offset in one space shared by all files and macro expansions; `SourceMap` decodes it. Zero is nowhere.
struct SourceLoc {
  uint32_t offset = 0;

  constexpr explicit operator bool() const { return offset != 0; }
  friend constexpr bool operator==(SourceLoc, SourceLoc) = default;
};

/// From the start of one token to just past the end of another. The two may lie in different expansions.
struct SourceRange {
  SourceLoc begin;
  SourceLoc end;

  constexpr SourceRange to(SourceRange last) const { return {begin, last.end}; }
};

}  // namespace glslx
