#pragma once

#include <cstddef>
#include <deque>
#include <span>
#include <vector>

#include "StandAlone/vulkan/queries.h"

namespace glslx::layer {

/// The first structure of a type in a pNext chain, or null.
template <class Structure = VkBaseInStructure>
const Structure* find_in(const void* chain, VkStructureType type) {
  const auto* link = static_cast<const VkBaseInStructure*>(chain);
  while (link != nullptr && link->sType != type) link = link->pNext;
  return reinterpret_cast<const Structure*>(link);
}

/// A program's pNext chain, with changes. The program's own structures are constant, so those up to the last one that
/// may change are copied. One that is newer than the layer has no known size: that alone is linked in as it is, and
/// gets its pNext back afterwards.
class Chain {
 public:
  Chain(const void* first, std::span<const VkStructureType> changeable);
  ~Chain();
  Chain(const Chain&) = delete;
  Chain& operator=(const Chain&) = delete;

  // These take only the changeable types.
  VkBaseOutStructure* find(VkStructureType type) const;
  void remove(VkStructureType type);
  /// A new one is zero but for its type.
  VkBaseOutStructure* find_or_add(VkStructureType type);

  /// Gives the new first structure. It lasts as long as this object.
  const void* link();

 private:
  VkBaseOutStructure* allocate(size_t bytes);

  std::deque<std::vector<std::max_align_t>> storage_;
  std::vector<VkBaseOutStructure*> structures_;
  VkBaseOutStructure* tail_ = nullptr;
  std::vector<std::pair<VkBaseOutStructure*, VkBaseOutStructure*>> borrowed_;  ///< Each with its own pNext.
};

}  // namespace glslx::layer
