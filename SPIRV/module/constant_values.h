#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// The bits that a pipeline gives to specialization constants, by SpecId.
using Specialization = std::map<Word, uint64_t>;

/// The values of a module's scalar constants, specialization constants and the expressions over them. It is safe on a
/// module that is not valid.
class ConstantValues {
 public:
  explicit ConstantValues(const Module& module, const Specialization& specialization = {});

  /// The bits of a scalar, with zeros above its width. None for what is no constant or cannot be computed, such as the
  /// length of a matrix or a division by zero.
  std::optional<uint64_t> value(ResultId id) const;
  /// Whether the value rests on the default of a constant that the specialization leaves open.
  bool is_open(ResultId id) const;
  /// Set for an OpSpecConstant, OpSpecConstantTrue or OpSpecConstantFalse that has one.
  std::optional<Word> spec_id(ResultId id) const;

 private:
  /// A scalar or a vector. It has no components if it is not known.
  struct Value {
    SmallVector<uint64_t, 4> components;
    Word width = 0;
    bool is_open = false;
  };

  const Value& known(ResultId id) const;
  Value evaluate(const Instruction& inst, const Specialization& specialization) const;
  Value extract(Operands operands) const;
  Value operate(Op opcode, Operands operands) const;

  const Module& module_;
  std::unordered_map<ResultId, Word> spec_ids_;
  std::unordered_map<ResultId, Value> values_;
  Value unknown_;
};

}  // namespace glslx::spirv
