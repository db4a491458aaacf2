#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>
#include <utility>

namespace glslx {

/// A read-only view of arguments that, unlike `std::span`, also binds to a braced list. Only for parameters.
template <class T>
class List : public std::span<const T> {
 public:
  using std::span<const T>::span;
  constexpr List(std::span<const T> items) : std::span<const T>(items) {}
  constexpr List(std::initializer_list<T> items) : std::span<const T>(items.begin(), items.size()) {}
};

/// A vector of plain values that allocates only beyond `N` of them. Operand lists are nearly always short.
template <class T, uint32_t N = 8>
class SmallVector {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  SmallVector() {}  // NOLINT(modernize-use-equals-default): `= default` would let `{}` zero the buffer.
  SmallVector(std::initializer_list<T> items) { append(items); }
  explicit SmallVector(std::span<const T> items) { append(items); }
  SmallVector(const SmallVector& other) { append(other); }
  SmallVector& operator=(const SmallVector& other) {
    if (this == &other) return *this;
    size_ = 0;
    append(other);
    return *this;
  }
  SmallVector(SmallVector&& other) noexcept { take(other); }
  SmallVector& operator=(SmallVector&& other) noexcept {
    if (this == &other) return *this;
    release();
    take(other);
    return *this;
  }
  ~SmallVector() { release(); }

  static SmallVector filled(size_t count, T value) {
    SmallVector result;
    result.reserve(count);
    std::uninitialized_fill_n(result.data_, count, value);
    result.size_ = static_cast<uint32_t>(count);
    return result;
  }

  void push_back(T value) {
    if (size_ == capacity_) grow(size_t{size_} + 1);
    std::construct_at(data_ + size_++, value);
  }
  /// `items` must not lie in this vector.
  void append(List<T> items) {
    reserve(size_ + items.size());
    T* to = data_ + size_;
    size_ += static_cast<uint32_t>(items.size());
    if (items.size() > 4) return void(std::uninitialized_copy(items.begin(), items.end(), to));
    if (items.empty()) return;
    // Four copies, of which some may be the same, cost less than a branch on the length.
    const size_t last = items.size() - 1;
    for (const size_t index : {size_t{0}, last / 2, (last + 1) / 2, last}) std::construct_at(to + index, items[index]);
  }
  void reserve(size_t count) {
    if (count > capacity_) grow(count);
  }
  void pop_back() { --size_; }
  void clear() { size_ = 0; }

  T& operator[](size_t index) { return data_[index]; }
  const T& operator[](size_t index) const { return data_[index]; }
  T& back() { return data_[size_ - 1]; }
  const T& back() const { return data_[size_ - 1]; }
  T* data() { return data_; }
  const T* data() const { return data_; }
  T* begin() { return data_; }
  T* end() { return data_ + size_; }
  const T* begin() const { return data_; }
  const T* end() const { return data_ + size_; }
  uint32_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  T* inline_data() { return reinterpret_cast<T*>(buffer_); }
  [[gnu::noinline]] void grow(size_t least) {
    const size_t capacity = std::max(least, size_t{capacity_} * 2);
    T* larger = std::allocator<T>().allocate(capacity);
    std::uninitialized_copy_n(data_, size_, larger);
    release();
    data_ = larger;
    capacity_ = static_cast<uint32_t>(capacity);
  }
  /// This vector must own no memory.
  void take(SmallVector& other) {
    size_ = std::exchange(other.size_, 0);
    capacity_ = std::exchange(other.capacity_, N);
    data_ = inline_data();
    if (capacity_ == N) {
      std::uninitialized_copy_n(other.data_, size_, data_);
    } else {
      data_ = std::exchange(other.data_, other.inline_data());
    }
  }
  void release() {
    if (data_ != inline_data()) std::allocator<T>().deallocate(data_, capacity_);
  }

  alignas(T) std::byte buffer_[sizeof(T[N])];
  T* data_ = inline_data();
  uint32_t size_ = 0;
  uint32_t capacity_ = N;
};

}  // namespace glslx
