#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>

namespace glslx {

/// A set of the enumerators of `Enum`, whose values are bit positions. The last one is `Count`.
template <class Enum, class Bits = uint32_t>
class Flags {
  static constexpr int kCount = static_cast<int>(Enum::Count);
  static_assert(kCount <= std::numeric_limits<Bits>::digits, "the enumeration has outgrown the set's bits");

 public:
  constexpr Flags() = default;
  constexpr Flags(Enum member) : bits_(bit(member)) {}
  constexpr Flags(std::initializer_list<Enum> members) {
    for (const Enum member : members) add(member);
  }

  /// The reverse of `bits`.
  static constexpr Flags from_bits(uint64_t bits) {
    Flags result;
    result.bits_ = static_cast<Bits>(bits);
    return result;
  }
  static constexpr Flags all() { return from_bits(UINT64_MAX >> (64 - kCount)); }

  constexpr Bits bits() const { return bits_; }
  constexpr bool has(Enum member) const { return (bits_ & bit(member)) != 0; }
  constexpr bool has_any(Flags other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr void add(Flags other) { bits_ |= other.bits_; }
  constexpr void remove(Flags other) { bits_ &= static_cast<Bits>(~other.bits_); }

  friend constexpr Flags operator|(Flags a, Flags b) { return from_bits(a.bits_ | b.bits_); }
  friend constexpr Flags operator&(Flags a, Flags b) { return from_bits(a.bits_ & b.bits_); }
  friend constexpr Flags operator-(Flags a, Flags b) { return from_bits(a.bits_ & ~b.bits_); }
  friend constexpr bool operator==(Flags, Flags) = default;

 private:
  static constexpr Bits bit(Enum member) { return static_cast<Bits>(Bits{1} << static_cast<unsigned>(member)); }

  Bits bits_ = 0;
};

}  // namespace glslx
