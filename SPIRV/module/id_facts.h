#pragma once

#include <cstdint>
#include <vector>

#include "SPIRV/module/module.h"
#include "glslang-ext/base/flags.h"

namespace glslx::spirv {

/// What the rules for capabilities ask about an id.
enum class Fact : uint8_t {
  // The type, or the type of the value, contains such a scalar other than behind a pointer.
  Int8,
  Int16,
  Float16,
  // The id has this decoration.
  Block,
  BufferBlock,
  NonUniform,
  Count,
};
using Facts = Flags<Fact, uint8_t>;

class IdFacts {
 public:
  explicit IdFacts(const Module& module) : facts_(module.id_bound()) {}

  Facts operator[](ResultId id) const { return id < facts_.size() ? facts_[id] : Facts{}; }
  void add(ResultId id, Facts facts) {
    if (id != 0 && id < facts_.size()) facts_[id].add(facts);
  }

 private:
  std::vector<Facts> facts_;
};

}  // namespace glslx::spirv
