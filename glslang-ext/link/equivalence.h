#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "glslang-ext/tree/program.h"

namespace glslx {

/// Compares the types of two programs, whose ids mean nothing to each other. Structs are equivalent if their members'
/// types are, whatever their names.
class Equivalence {
 public:
  Equivalence(const Program& earlier, const Program& later) : earlier_(earlier), later_(later) {}

  bool holds(TypeId in_earlier, TypeId in_later);

 private:
  bool compare(TypeId in_earlier, TypeId in_later);

  const Program& earlier_;
  const Program& later_;
  /// A struct that holds another twice, and so on, would otherwise take exponential time.
  std::map<std::pair<uint32_t, uint32_t>, bool> known_;
};

}  // namespace glslx
