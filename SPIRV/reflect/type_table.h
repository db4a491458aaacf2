#pragma once

#include <unordered_map>

#include "SPIRV/module/constant_values.h"
#include "SPIRV/reflect/annotations.h"

namespace glslx::spirv::reflection {

/// Sizes and counts stop growing here, so that a sum of two cannot overflow.
inline constexpr uint64_t kHugeSize = uint64_t{1} << 60;

/// The bytes of a type that has no explicit layout, by the std430 rule.
struct NaturalLayout {
  uint64_t size = 0;
  uint64_t alignment = 1;

  /// Places `next` after all that this holds, and adds no padding behind it.
  void append(const NaturalLayout& next);
};

struct TypeFacts {
  ResultId innermost = 0;  ///< The type without its arrays.
  uint64_t count = 1;      ///< The product of the arrays' lengths.
  uint64_t length = 0;     ///< Of the outermost array; the components of a vector; the columns of a matrix.
  Word stride = 0;         ///< Of the outermost array.
  Word stride_bits = 0;    ///< The strides of all its arrays, joined by `|`.
  Word scalar_bytes = 0;   ///< Of a scalar, or of the components of a vector or matrix.
  Word first_offset = 0;   ///< The lowest of a struct's members.
  uint64_t size = 0;       ///< By its offsets and strides. Zero for a matrix, whose stride is on the member.
  NaturalLayout natural;
  uint64_t locations = 0;
  bool has_runtime_count = false;
  bool has_specialized_count = false;
  bool has_specialized_size = false;  ///< Also through a member.
  bool is_read_only = false;          ///< A struct, each of whose members is so.
  bool is_write_only = false;
};

struct MemberLayout {
  std::optional<Word> offset;
  Word matrix_stride = 0;
  bool is_row_major = false;
  uint64_t size = 0;
};

/// The sizes of a module's types. One pass in the module's order finds them, so no nesting can exhaust the stack.
class TypeTable {
 public:
  /// `values` gives the lengths, and `defaults` tells which of them a pipeline could change.
  TypeTable(const Module& module, const Annotations& annotations, const ConstantValues& values,
            const ConstantValues& defaults);

  /// Empty for an id that is no type.
  const TypeFacts& operator[](ResultId type) const;
  MemberLayout member(ResultId structure, Word index) const;

 private:
  /// From a decoration that has the number, or from its twin that has the id of a constant.
  std::optional<Word> number(ResultId id, Decoration literal, Decoration by_id, Word member) const;
  TypeFacts of_vector(const Instruction& type) const;
  TypeFacts of_array(const Instruction& type) const;
  TypeFacts of_struct(const Instruction& type) const;

  const Module& module_;
  const Annotations& annotations_;
  const ConstantValues& values_;
  const ConstantValues& defaults_;
  std::unordered_map<ResultId, TypeFacts> facts_;
  TypeFacts none_;
};

inline bool is_pointer_type(Op opcode) { return opcode == Op::TypePointer || opcode == Op::TypeUntypedPointerKHR; }

/// The std430 alignment of a vector.
inline uint64_t vector_alignment(Word scalar_bytes, uint64_t components) {
  return std::max<uint64_t>(uint64_t{scalar_bytes} * (components < 3 ? components : 4), 1);
}

inline uint64_t aligned_up(uint64_t value, uint64_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

}  // namespace glslx::spirv::reflection
