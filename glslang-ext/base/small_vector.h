#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <memory>
#include <span>
#include <type_traits>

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
  ~SmallVector() { release(); }

  static SmallVector filled(size_t count, T value) {
    SmallVector result;
    for (size_t i = 0; i < count; ++i) result.push_back(value);
    return result;
  }

  void push_back(T value) {
    if (size_ == capacity_) grow();
    std::construct_at(data_ + size_++, value);
  }
  void append(List<T> items) {
    for (const T& item : items) push_back(item);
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
  void grow() {
    T* larger = std::allocator<T>().allocate(size_t{capacity_} * 2);
    std::uninitialized_copy_n(data_, size_, larger);
    release();
    data_ = larger;
    capacity_ *= 2;
  }
  void release() {
    if (capacity_ != N) std::allocator<T>().deallocate(data_, capacity_);
  }

  alignas(T) std::byte buffer_[sizeof(T[N])];
  T* data_ = reinterpret_cast<T*>(buffer_);
  uint32_t size_ = 0;
  uint32_t capacity_ = N;
};

}  // namespace glslx
