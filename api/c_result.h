#pragma once

#include <algorithm>

#include "api/guarded.h"
#include "glslang_ext/reflect.h"
#include "glslang_ext/result_c.h"

/// From the results of the C++ interface to those of the C one.
namespace glslang_ext::c {

/// Gives what `make` gives, or its type's zero if memory runs out.
template <class Make>
auto or_nothing(Make make) {
  return guarded(make, [](LibraryError /*error*/, const char*) { return decltype(make()){}; });
}

/// For the caller to release.
const glslang_ext_result* hand_over(Result result);
/// The same for several, which go to `results`. If this throws, it has released them all.
void hand_over(std::vector<Result> given, const glslang_ext_result** results);

template <class T>
void expose(const std::vector<T>& items, const T*& first, size_t& count) {
  first = items.data();
  count = items.size();
}

inline glslang_ext_size to_c(const Size& size) {
  return {size.value, size.is_specialized, size.constant_id.has_value(), size.constant_id.value_or(0)};
}

/// The part of a reflection that each result has too. It refers to the reflection's names.
class Constants {
 public:
  explicit Constants(const Reflection& reflection);

  template <class Fields>
  void expose_in(Fields& fields) const {
    expose(constants_, fields.specialization_constants, fields.specialization_constant_count);
    expose(matrices_, fields.matrices, fields.matrix_count);
    std::copy(workgroup_size_.begin(), workgroup_size_.end(), fields.workgroup_size);
  }

 private:
  std::vector<glslang_ext_specialization_constant> constants_;
  std::vector<glslang_ext_matrix_shape> matrices_;
  std::array<glslang_ext_size, 3> workgroup_size_{};
};

}  // namespace glslang_ext::c
