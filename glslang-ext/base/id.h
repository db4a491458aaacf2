#pragma once

#include <cstdint>

namespace glslx {

/// An index into one kind of table. The tag keeps indices of different tables apart.
template <class Tag>
struct Id {
  static constexpr uint32_t kNone = UINT32_MAX;

  constexpr Id() = default;
  constexpr explicit Id(uint32_t position) : index(position) {}

  constexpr explicit operator bool() const { return index != kNone; }
  friend constexpr bool operator==(Id, Id) = default;

  uint32_t index = kNone;
};

}  // namespace glslx
