#include "SPIRV/reflect/type_table.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv::reflection {
namespace {

constexpr Word kBoolBytes = 4;
constexpr Word kAddressBytes = 8;

uint64_t bounded_sum(uint64_t a, uint64_t b) { return std::min(a + b, kHugeSize); }
uint64_t bounded_product(uint64_t a, uint64_t b) { return b != 0 && a > kHugeSize / b ? kHugeSize : a * b; }

TypeFacts of_scalar(Word bytes) {
  TypeFacts facts;
  facts.size = facts.scalar_bytes = bytes;
  facts.natural = {bytes, vector_alignment(bytes, 1)};
  facts.locations = 1;
  return facts;
}

/// What an array and a matrix have in common.
TypeFacts of_repetition(const TypeFacts& element, uint64_t length) {
  TypeFacts facts;
  facts.length = length;
  facts.natural = {bounded_product(aligned_up(element.natural.size, element.natural.alignment), length),
                   element.natural.alignment};
  facts.locations = bounded_product(element.locations, length);
  facts.has_specialized_size = element.has_specialized_size;
  return facts;
}

}  // namespace

void NaturalLayout::append(const NaturalLayout& next) {
  size = bounded_sum(aligned_up(size, next.alignment), next.size);
  alignment = std::max(alignment, next.alignment);
}

TypeTable::TypeTable(const Module& module, const Annotations& annotations, const ConstantValues& values,
                     const ConstantValues& defaults)
    : module_(module), annotations_(annotations), values_(values), defaults_(defaults) {
  const auto add = [&](ResultId type, const TypeFacts& facts) {
    TypeFacts& added = facts_[type] = facts;
    if (!is_array_type(module.opcode_of(type))) added.innermost = type;
  };
  // Only a pointer may be used before its definition.
  for (const InstId id : module.section(Section::Globals)) {
    if (is_pointer_type(module[id].opcode)) add(module[id].result, of_scalar(kAddressBytes));
  }
  for (const InstId id : module.section(Section::Globals)) {
    const Instruction& type = module[id];
    if (type.type != 0 || type.result == 0 || is_pointer_type(type.opcode)) continue;
    TypeFacts facts;
    if (is_scalar_type(type.opcode)) {
      facts = of_scalar(type.opcode == Op::TypeBool ? kBoolBytes : aligned_up(width_of(module, type), 8) / 8);
    } else if (is_vector_type(type.opcode)) {
      facts = of_vector(type);
    } else if (type.opcode == Op::TypeMatrix) {
      const TypeFacts& column = (*this)[module.operands(type)[0]];
      facts = of_repetition(column, module.operands(type)[1]);
      facts.scalar_bytes = column.scalar_bytes;
    } else if (is_array_type(type.opcode)) {
      facts = of_array(type);
    } else if (type.opcode == Op::TypeStruct) {
      facts = of_struct(type);
    }
    add(type.result, facts);
  }
}

const TypeFacts& TypeTable::operator[](ResultId type) const {
  const auto found = facts_.find(type);
  return found != facts_.end() ? found->second : none_;
}

std::optional<Word> TypeTable::number(ResultId id, Decoration literal, Decoration by_id, Word member) const {
  const std::optional<Word> constant = annotations_.find(id, by_id, member);
  return constant ? static_cast<Word>(values_.value(*constant).value_or(0)) : annotations_.find(id, literal, member);
}

MemberLayout TypeTable::member(ResultId structure, Word index) const {
  MemberLayout layout;
  layout.offset = number(structure, Decoration::Offset, Decoration::OffsetIdEXT, index);
  if (!layout.offset) return layout;
  const ResultId type = module_.operands_of(structure)[index];
  const TypeFacts& facts = (*this)[type];
  layout.size = facts.size;
  if (module_.opcode_of(facts.innermost) != Op::TypeMatrix) return layout;
  layout.matrix_stride = annotations_.find(structure, Decoration::MatrixStride, index).value_or(0);
  layout.is_row_major = annotations_.has(structure, Decoration::RowMajor, index);
  if (type == facts.innermost) {
    const uint64_t vectors = layout.is_row_major ? (*this)[module_.operands_of(type)[0]].length : facts.length;
    layout.size = bounded_product(vectors, layout.matrix_stride);
  }
  return layout;
}

TypeFacts TypeTable::of_vector(const Instruction& type) const {
  const Operands words = module_.operands(type);
  const bool has_id = type.opcode == Op::TypeVectorIdEXT;
  TypeFacts facts;
  facts.length = has_id ? values_.value(words[1]).value_or(0) : words[1];
  facts.has_specialized_size = has_id && defaults_.is_open(words[1]);
  facts.scalar_bytes = (*this)[words[0]].scalar_bytes;
  facts.size = bounded_product(facts.scalar_bytes, facts.length);
  facts.natural = {facts.size, vector_alignment(facts.scalar_bytes, facts.length)};
  // A location holds four components of up to 32 bits, or two of 64.
  facts.locations = facts.scalar_bytes == 8 && facts.length > 2 ? 2 : 1;
  return facts;
}

TypeFacts TypeTable::of_array(const Instruction& type) const {
  const Operands words = module_.operands(type);
  const TypeFacts& element = (*this)[words[0]];
  TypeFacts facts = of_repetition(element, values_.value(words[1]).value_or(0));
  facts.innermost = element.innermost;
  facts.count = bounded_product(element.count, facts.length);
  facts.stride =
      number(type.result, Decoration::ArrayStride, Decoration::ArrayStrideIdEXT, Annotations::kNoMember).value_or(0);
  facts.stride_bits = facts.stride | element.stride_bits;
  facts.size = bounded_product(facts.stride, facts.length);
  facts.has_runtime_count = element.has_runtime_count || type.opcode == Op::TypeRuntimeArray;
  facts.has_specialized_count = element.has_specialized_count || defaults_.is_open(words[1]);
  facts.has_specialized_size |= facts.has_specialized_count;
  return facts;
}

TypeFacts TypeTable::of_struct(const Instruction& type) const {
  const Operands members = module_.operands(type);
  TypeFacts facts;
  facts.is_read_only = facts.is_write_only = !members.empty();
  for (Word index = 0; index < members.size(); ++index) {
    const TypeFacts& part = (*this)[members[index]];
    const MemberLayout layout = member(type.result, index);
    const Word offset = layout.offset.value_or(0);
    facts.first_offset = index == 0 ? offset : std::min(facts.first_offset, offset);
    facts.size = std::max(facts.size, bounded_sum(offset, layout.size));
    facts.natural.append(part.natural);
    facts.locations = bounded_sum(facts.locations, part.locations);
    facts.has_specialized_size |= part.has_specialized_size;
    facts.is_read_only &= annotations_.has(type.result, Decoration::NonWritable, index);
    facts.is_write_only &= annotations_.has(type.result, Decoration::NonReadable, index);
  }
  facts.natural.size = aligned_up(facts.natural.size, facts.natural.alignment);
  return facts;
}

}  // namespace glslx::spirv::reflection
