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

/// The same for an enumeration of up to 128.
template <class Enum>
class WideFlags {
  enum class Half : uint8_t { Count = 64 };
  using Bits = Flags<Half, uint64_t>;
  static constexpr int kCount = static_cast<int>(Enum::Count);
  static_assert(kCount > 64 && kCount <= 128);

 public:
  constexpr WideFlags() = default;
  constexpr WideFlags(Enum member) { (is_low(member) ? low_ : high_) = half(member); }
  constexpr WideFlags(std::initializer_list<Enum> members) {
    for (const Enum member : members) add(member);
  }

  static constexpr WideFlags all() { return of(Bits::all(), Bits::from_bits(UINT64_MAX >> (128 - kCount))); }

  constexpr bool has(Enum member) const { return (is_low(member) ? low_ : high_).has(half(member)); }
  constexpr bool has_any(WideFlags other) const { return !(*this & other).empty(); }
  constexpr bool empty() const { return (low_ | high_).empty(); }
  constexpr void add(WideFlags other) { *this = *this | other; }
  constexpr void remove(WideFlags other) { *this = *this - other; }

  friend constexpr WideFlags operator|(WideFlags a, WideFlags b) { return of(a.low_ | b.low_, a.high_ | b.high_); }
  friend constexpr WideFlags operator&(WideFlags a, WideFlags b) { return of(a.low_ & b.low_, a.high_ & b.high_); }
  friend constexpr WideFlags operator-(WideFlags a, WideFlags b) { return of(a.low_ - b.low_, a.high_ - b.high_); }
  friend constexpr bool operator==(WideFlags, WideFlags) = default;

 private:
  static constexpr WideFlags of(Bits low, Bits high) {
    WideFlags result;
    result.low_ = low;
    result.high_ = high;
    return result;
  }
  static constexpr bool is_low(Enum member) { return static_cast<int>(member) < 64; }
  static constexpr Half half(Enum member) { return static_cast<Half>(static_cast<int>(member) % 64); }

  Bits low_;
  Bits high_;
};

}  // namespace glslx
