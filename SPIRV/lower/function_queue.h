#pragma once

#include <map>
#include <optional>
#include <vector>

#include "SPIRV/lower/place.h"
#include "SPIRV/module/module.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/tree/ids.h"
#include "glslang-ext/tree/image_format.h"

namespace glslx::spirv {

/// What the pointer type of an argument says and its GLSL type does not.
struct PointerArgument {
  StorageClass storage = StorageClass::Function;
  TexelFormat format = TexelFormat::Unknown;
  /// A handle cannot be copied. One that has no pointer which a function may take is passed as the parts of its
  /// `Place`, the base and the indices, and the callee puts that together again.
  bool is_in_parts = false;
  bool is_value = false;
  HeapView view{};  ///< A heap is global, so only the indices into it are passed.
  LayoutRule rule{};
  std::vector<ResultId> parts{};  ///< The type of each, or else the constant that selects a member and is not passed.
};

/// A function is emitted once for each list of pointer arguments that it is called with.
struct FunctionInstance {
  FunctionId function;
  ResultId id;
  std::vector<PointerArgument> pointers;  ///< For the parameters that stay where the argument is.
};

/// The functions that the entry point reaches. No others are emitted.
class FunctionQueue {
 public:
  explicit FunctionQueue(Module& module) : module_(module) {}

  /// The first request for an instance queues it.
  ResultId request(FunctionId function, List<PointerArgument> pointers = {});
  /// The next one to define, if any is left.
  std::optional<FunctionInstance> take();

 private:
  Module& module_;
  SideTable<FunctionId, ResultId> without_pointers_;
  std::map<std::vector<Word>, ResultId> with_pointers_;
  std::vector<FunctionInstance> instances_;
  size_t next_ = 0;
};

}  // namespace glslx::spirv
