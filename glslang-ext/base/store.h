#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "glslang-ext/base/small_vector.h"

namespace glslx {

/// Records addressed by a typed index. Adding one invalidates references to the others.
template <class IdType, class T>
class Store {
 public:
  IdType add(T value) {
    items_.push_back(std::move(value));
    return IdType(size() - 1);
  }
  T& operator[](IdType id) {
    assert(id.index < size());
    return items_[id.index];
  }
  const T& operator[](IdType id) const {
    assert(id.index < size());
    return items_[id.index];
  }
  uint32_t size() const { return static_cast<uint32_t>(items_.size()); }
  void reserve(size_t count) { items_.reserve(count); }
  auto begin() const { return items_.begin(); }
  auto end() const { return items_.end(); }

 private:
  std::vector<T> items_;
};

/// A run of items in a `Pool<T>`.
template <class T>
struct Slice {
  uint32_t first = 0;
  uint32_t count = 0;
};

/// Many short lists in one allocation. Adding a list invalidates spans of the others.
template <class T>
class Pool {
 public:
  /// `items` must not lie in this pool.
  Slice<T> add(std::span<const T> items) {
    const Slice<T> slice{items_.size(), static_cast<uint32_t>(items.size())};
    items_.append(items);
    return slice;
  }
  std::span<const T> operator[](Slice<T> slice) const { return {items_.data() + slice.first, slice.count}; }
  std::span<T> operator[](Slice<T> slice) { return {items_.data() + slice.first, slice.count}; }
  void reserve(size_t count) { items_.reserve(count); }

 private:
  SmallVector<T, 16> items_;
};

/// Extra data for the records of a `Store`, default-valued until set.
template <class IdType, class T>
class SideTable {
 public:
  T& operator[](IdType id) {
    assert(id);
    if (id.index >= items_.size()) items_.resize(size_t{id.index} + id.index / 2 + 16);
    return items_[id.index];
  }
  T get(IdType id) const { return id.index < items_.size() ? items_[id.index] : T{}; }

 private:
  std::vector<T> items_;
};

}  // namespace glslx
