#include "SPIRV/module/grammar.h"

#include <algorithm>
#include <iterator>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

struct KindInfo {
  OperandClass operand_class;
  uint16_t first_enumerant;
  uint16_t enumerant_count;
};

struct ExtensionName {
  uint16_t offset;
  uint8_t length;
};

#include "SPIRV/module/grammar_tables.inc"

constexpr OpcodeInfo kUnknownOpcode{};

constexpr bool has_zero_byte(Word value) {
  return (value & 0xFF) == 0 || (value & 0xFF00) == 0 || (value & 0xFF0000) == 0 || (value & 0xFF000000) == 0;
}

class Decoder {
 public:
  Decoder(const Module& module, const Instruction& inst, OperandKinds& kinds)
      : module_(module), inst_(inst), words_(module.operands(inst)), kinds_(kinds) {}

  Decoding decode() {
    const Decoding decoding = inst_.opcode == Op::Switch  ? switch_operands()
                              : is_access_without_scope() ? access_operands()
                                                          : operands_of(inst_.opcode);
    if (decoding != Decoding::Complete) return decoding;
    return has_unknown_ ? Decoding::Unknown : at_end() ? decoding : Decoding::ExtraOperand;
  }

 private:
  bool at_end() const { return kinds_.size() == words_.size(); }
  Word take(OperandKind kind) {
    kinds_.push_back(kind);
    return words_[kinds_.size() - 1];
  }
  Decoding take_rest(OperandKind kind) {
    while (!at_end()) take(kind);
    return Decoding::Complete;
  }

  Decoding operands_of(Op opcode) {
    const OpcodeInfo& info = info_of(opcode);
    return info.is_known ? operand_list(info.operands) : Decoding::Unknown;
  }

  Decoding operand_list(OperandList list) {
    for (uint32_t next = 0; next < list.count;) {
      if (at_end()) {
        const bool is_inside_pair = next + list.repeated > list.count;
        return next < list.required || is_inside_pair ? Decoding::MissingOperand : Decoding::Complete;
      }
      const OperandKind kind = kOperands[list.first + next];
      const Decoding decoding = one(kind);
      // An enumerant with parameters stands last, so the operands after any other can be told even if it is unknown.
      const bool can_go_on =
          decoding == Decoding::Unknown && class_of(kind) == OperandClass::ValueEnum && next + 1 < list.count;
      if (decoding != Decoding::Complete && !can_go_on) return decoding;
      has_unknown_ |= can_go_on;
      if (++next == list.count) next -= list.repeated;
    }
    return Decoding::Complete;
  }

  Decoding one(OperandKind kind) {
    switch (kind) {
      case OperandKind::LiteralString: return string();
      case OperandKind::LiteralContextDependentNumber: return number();
      case OperandKind::LiteralExtInstInteger: return extended_instruction();
      case OperandKind::LiteralSpecConstantOpInteger: return specialization_operation();
      default: break;
    }
    const Word value = take(kind);
    if (class_of(kind) == OperandClass::ValueEnum) return parameters(kind, value);
    if (class_of(kind) != OperandClass::BitEnum) return Decoding::Complete;
    // The parameters of a mask follow in the order of its bits, lowest first.
    for (Word bits = value; bits != 0; bits &= bits - 1) {
      if (const Decoding decoding = parameters(kind, bits & -bits); decoding != Decoding::Complete) return decoding;
    }
    return Decoding::Complete;
  }

  Decoding parameters(OperandKind kind, Word value) {
    const EnumerantInfo* enumerant = find_enumerant(kind, value);
    return enumerant != nullptr ? operand_list(enumerant->parameters) : Decoding::Unknown;
  }

  /// It ends at its first zero, as for `read_string`, even if a damaged module has other bytes in the padding.
  Decoding string() {
    while (!at_end()) {
      if (has_zero_byte(take(OperandKind::LiteralString))) return Decoding::Complete;
    }
    return Decoding::UnterminatedString;
  }

  /// A literal as wide as the result type.
  Decoding number() {
    const Word width = width_of(module_, inst_.type);
    if (width == 0) return take_rest(OperandKind::LiteralContextDependentNumber);
    return literal(width);
  }

  Decoding literal(Word width) {
    for (uint64_t bits = 0; bits < width; bits += 32) {
      if (at_end()) return Decoding::MissingOperand;
      take(OperandKind::LiteralContextDependentNumber);
    }
    return Decoding::Complete;
  }

  /// The OpenCL and older debug sets mix literals into their operands; these take only ids.
  Decoding extended_instruction() {
    take(OperandKind::LiteralExtInstInteger);
    const Operands set = module_.operands(operand_definition(module_, inst_, 0));
    const bool takes_ids = string_starts_with(set, "GLSL.std.450") || string_starts_with(set, "NonSemantic.") ||
                           string_starts_with(set, "SPV_AMD_");
    return takes_ids ? take_rest(OperandKind::IdRef) : Decoding::Unknown;
  }

  Decoding specialization_operation() {
    const Word opcode = take(OperandKind::LiteralSpecConstantOpInteger);
    // Nesting is not allowed, and following it would let the input choose the depth of recursion.
    if (opcode > UINT16_MAX || opcode == word(Op::SpecConstantOp)) return Decoding::Unknown;
    return operands_of(static_cast<Op>(opcode));
  }

  /// The case values are as wide as the selector, which the grammar does not say.
  Decoding switch_operands() {
    if (words_.size() < 2) return Decoding::MissingOperand;
    take(OperandKind::IdRef);
    take(OperandKind::IdRef);
    const Word width = width_of(module_, operand_type(module_, inst_, 0));
    if (width == 0) return Decoding::Unknown;
    while (!at_end()) {
      if (literal(width) != Decoding::Complete || at_end()) return Decoding::MissingOperand;
      take(OperandKind::IdRef);
    }
    return Decoding::Complete;
  }

  /// The draft of SPV_INTEL_joint_matrix that brought the second type opcode dropped the scope of loads and stores.
  bool is_access_without_scope() const {
    if (inst_.opcode != Op::JointMatrixLoadINTEL && inst_.opcode != Op::JointMatrixStoreINTEL) return false;
    const Instruction& type = inst_.type != 0 ? module_.definition_of(inst_.type) : operand_type(module_, inst_, 1);
    return type.opcode == Op::TypeJointMatrixINTELv2;
  }

  Decoding access_operands() {
    for (int left = info_of(inst_.opcode).operands.required - 1; left > 0; --left) {
      if (at_end()) return Decoding::MissingOperand;
      take(OperandKind::IdRef);
    }
    return at_end() ? Decoding::Complete : one(OperandKind::MemoryAccess);
  }

  const Module& module_;
  const Instruction& inst_;
  std::span<const Word> words_;
  OperandKinds& kinds_;
  bool has_unknown_ = false;
};

}  // namespace

std::span<const Capability> Needs::capabilities() const { return {kCapabilities + first_capability, capability_count}; }

std::string_view Needs::extension(size_t index) const {
  const ExtensionName name = kExtensions[first_extension + index];
  return {kExtensionText + name.offset, name.length};
}

constexpr std::array<OpcodeInfo, 256> kCommonOpcodes = [] {
  std::array<OpcodeInfo, 256> rows;
  static_assert(rows.size() <= kDenseOpcodes);
  std::copy_n(kOpcodes, rows.size(), rows.begin());
  return rows;
}();

const OpcodeInfo& look_up_opcode(Op opcode) {
  if (word(opcode) < kDenseOpcodes) return kOpcodes[word(opcode)];
  const uint16_t* found = std::lower_bound(std::begin(kSparseOpcodes), std::end(kSparseOpcodes), word(opcode));
  if (found == std::end(kSparseOpcodes) || *found != word(opcode)) return kUnknownOpcode;
  return kOpcodes[kDenseOpcodes + (found - kSparseOpcodes)];
}

const EnumerantInfo* find_enumerant(OperandKind kind, Word value) {
  const KindInfo& info = kKinds[word(kind)];
  const EnumerantInfo* first = kEnumerants + info.first_enumerant;
  const EnumerantInfo* last = first + info.enumerant_count;
  // Core enumerants mostly count up from zero.
  if (value < info.enumerant_count && first[value].value == value) return first + value;
  const EnumerantInfo* found =
      std::partition_point(first, last, [&](const EnumerantInfo& enumerant) { return enumerant.value < value; });
  return found != last && found->value == value ? found : nullptr;
}

const Needs& needs_at(NeedsIndex index) { return kNeeds[index]; }

const Needs& needs_of(Capability capability) {
  const EnumerantInfo* enumerant = find_enumerant(OperandKind::Capability, word(capability));
  return needs_at(enumerant != nullptr ? enumerant->needs : 0);
}

bool is_brought_by(Capability capability, std::string_view extension) {
  const Needs& needs = needs_of(capability);
  for (size_t index = 0; index < needs.extension_count; ++index) {
    if (needs.extension(index) == extension) return true;
  }
  return false;
}

OperandClass class_of(OperandKind kind) { return kKinds[word(kind)].operand_class; }

Decoding decode_operands(const Module& module, const Instruction& inst, OperandKinds& kinds) {
  return Decoder(module, inst, kinds).decode();
}

}  // namespace glslx::spirv
