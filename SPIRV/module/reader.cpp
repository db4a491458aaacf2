#include "SPIRV/module/reader.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/opcodes.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

constexpr Word swap_bytes(Word value) {
  return value << 24 | (value & 0xFF00) << 8 | (value >> 8 & 0xFF00) | value >> 24;
}

/// Where an instruction belongs if it stands before the functions.
Section section_of(Op opcode) {
  switch (opcode) {
    case Op::Capability:
    case Op::ConditionalCapabilityINTEL: return Section::Capabilities;
    case Op::Extension:
    case Op::ConditionalExtensionINTEL: return Section::Extensions;
    case Op::ExtInstImport: return Section::Imports;
    case Op::MemoryModel:
    case Op::SamplerImageAddressingModeNV: return Section::MemoryModel;
    case Op::EntryPoint:
    case Op::ConditionalEntryPointINTEL: return Section::EntryPoints;
    case Op::ExecutionMode:
    case Op::ExecutionModeId: return Section::ExecutionModes;
    case Op::String:
    case Op::Source:
    case Op::SourceContinued:
    case Op::SourceExtension: return Section::Sources;
    case Op::Name:
    case Op::MemberName: return Section::Names;
    case Op::ModuleProcessed: return Section::Processes;
    case Op::Decorate:
    case Op::DecorateId:
    case Op::DecorateString:
    case Op::MemberDecorate:
    case Op::MemberDecorateIdEXT:
    case Op::MemberDecorateString:
    case Op::DecorationGroup:
    case Op::GroupDecorate:
    case Op::GroupMemberDecorate: return Section::Annotations;
    default: return Section::Globals;
  }
}

bool is_terminator(Op opcode) {
  switch (opcode) {
    case Op::Branch:
    case Op::BranchConditional:
    case Op::Switch:
    case Op::Return:
    case Op::ReturnValue:
    case Op::Unreachable: return true;
    default: return ends_invocation(opcode);
  }
}

bool may_stand_outside_blocks(Op opcode) {
  return opcode == Op::Line || opcode == Op::NoLine || opcode == Op::ExtInst ||
         opcode == Op::ExtInstWithForwardRefsKHR || !info_of(opcode).is_known;
}

bool may_name_block(Op opcode) {
  switch (opcode) {
    case Op::Branch:
    case Op::BranchConditional:
    case Op::Switch:
    case Op::Phi:
    case Op::LoopMerge:
    case Op::SelectionMerge:
    case Op::ExtInst:
    case Op::ExtInstWithForwardRefsKHR:
    case Op::Name: return true;
    default: return section_of(opcode) == Section::Annotations;
  }
}

/// Moves the variables, and the debug instructions among them, out of the first block.
void split_off_variables(const Module& module, Function& function) {
  if (function.blocks.empty()) return;
  std::vector<InstId>& body = function.blocks.front().instructions;
  auto end = body.begin();
  for (auto at = body.begin(); at != body.end(); ++at) {
    const Op opcode = module[*at].opcode;
    if (opcode == Op::Variable || opcode == Op::UntypedVariableKHR) {
      end = at + 1;
    } else if (!may_stand_outside_blocks(opcode)) {
      break;
    }
  }
  function.variables.assign(body.begin(), end);
  body.erase(body.begin(), end);
}

/// The function that an instruction calls or makes an entry point, or zero.
ResultId function_named_by(const Module& module, const Instruction& inst) {
  if (inst.opcode == Op::EntryPoint) return module.operands(inst)[1];
  return inst.opcode == Op::FunctionCall ? module.operands(inst)[0] : 0;
}

class Reader {
 public:
  Reader(std::span<const Word> words, bool (*is_checked_later)(Op))
      : words_(words), is_checked_later_(is_checked_later), module_(words.size() > 1 ? words[1] : 0) {}

  ReadResult read() {
    if (!read_header() || !read_instructions() || !check_operands() || !check_not_cut_off()) {
      return {std::nullopt, std::move(error_)};
    }
    return {std::move(module_), {}};
  }

 private:
  enum class Place : uint8_t { Sections, BetweenFunctions, Parameters, InBlock, BetweenBlocks };

  bool fail(size_t offset, std::string message) {
    error_ = {offset, std::move(message)};
    return false;
  }
  bool fail(const std::string& fault) {
    return fail(offset_, name_of(static_cast<Op>(words_[offset_] & 0xFFFF)) + " " + fault);
  }

  bool read_header() {
    if (!words_.empty() && words_[0] != kMagicNumber) return fail(0, "not SPIR-V: the magic number is wrong");
    if (words_.size() < kHeaderWords) return fail(words_.size(), "the module ends inside its header");
    if ((words_[1] & ~0xFF00U) != 0x10000) return fail(1, "the version is not SPIR-V 1.x");
    const Word bound = words_[3];
    if (bound == 0 || bound > limits::kIdBound) {
      return fail(3, "the id bound " + std::to_string(bound) + " is not from 1 to " + std::to_string(limits::kIdBound));
    }
    if (words_[4] != 0) return fail(4, "the reserved word of the header is not zero");
    module_.set_generator_word(words_[2]);
    while (module_.id_bound() < bound) module_.new_id();
    is_defined_.resize(bound);
    return true;
  }

  bool read_instructions() {
    for (offset_ = kHeaderWords; offset_ < words_.size(); offset_ += words_[offset_] >> 16) {
      const size_t word_count = words_[offset_] >> 16;
      if (word_count == 0) return fail("has a word count of zero");
      if (word_count > words_.size() - offset_) return fail("runs past the end of the module");
      if (!read_instruction(static_cast<Op>(words_[offset_] & 0xFFFF), words_.subspan(offset_ + 1, word_count - 1))) {
        return false;
      }
    }
    if (is_in_function()) return fail(words_.size(), "the module ends inside a function");
    anchor_out_of_block(0);
    return true;
  }

  bool read_instruction(Op opcode, std::span<const Word> rest) {
    const OpcodeInfo& info = info_of(opcode);
    has_unknown_opcode_ |= !info.is_known;
    const size_t prefix = (info.has_type ? 1 : 0) + (info.has_result ? 1 : 0);
    if (rest.size() < prefix) return fail("lacks an operand");
    const ResultId type = info.has_type ? rest[0] : 0;
    const ResultId result = info.has_result ? rest[prefix - 1] : 0;
    if (info.has_type && !check_bound(type)) return false;
    if (info.has_result && !define(result)) return false;

    const std::span<const Word> operands = rest.subspan(prefix);
    if (opcode == Op::Label || opcode == Op::FunctionEnd) {
      if (!operands.empty()) return fail("has too many operands");
      return opcode == Op::Label ? begin_block(result) : end_function();
    }
    offsets_.push_back(offset_);
    return place(module_.create(opcode, type, result, operands));
  }

  bool check_bound(ResultId id) {
    if (id != 0 && id < module_.id_bound()) return true;
    return fail("has id " + std::to_string(id) + ", which is zero or not below the bound " +
                std::to_string(module_.id_bound()));
  }

  bool define(ResultId id) {
    if (!check_bound(id)) return false;
    if (is_defined_[id]) return fail("defines id " + std::to_string(id) + " a second time");
    is_defined_[id] = true;
    return true;
  }

  bool is_in_function() const { return place_ != Place::Sections && place_ != Place::BetweenFunctions; }
  Function& function() { return module_.functions().back(); }

  bool place(InstId inst) {
    const Op opcode = module_[inst].opcode;
    if (opcode == Op::Function) return begin_function(inst);
    if (opcode == Op::FunctionParameter) return add_parameter(inst);
    if (place_ == Place::Sections) return add_to_section(inst);
    if (section_of(opcode) != Section::Globals) return fail("belongs before the functions");
    if (place_ == Place::InBlock) {
      function().blocks.back().instructions.push_back(inst);
      if (is_terminator(opcode)) place_ = Place::BetweenBlocks;
      return true;
    }
    // Extensions add whole sections after the functions, such as graphs.
    if (is_in_function() && !may_stand_outside_blocks(opcode)) return fail("is in no block");
    unanchored_.push_back(inst);
    return true;
  }

  bool add_to_section(InstId inst) {
    const Op opcode = module_[inst].opcode;
    if (is_terminator(opcode)) return fail("is in no block");
    const Section section = info_of(opcode).is_known ? section_of(opcode) : section_;
    if (section < section_) return fail("belongs to an earlier section of the module");
    section_ = section;
    module_.section(section).push_back(inst);
    return true;
  }

  void anchor_out_of_block(ResultId anchor, bool is_at_end = false) {
    for (const InstId inst : unanchored_) module_.out_of_block().push_back({anchor, is_at_end, inst});
    unanchored_.clear();
  }

  bool begin_function(InstId inst) {
    if (is_in_function()) return fail("begins a function inside another");
    anchor_out_of_block(module_[inst].result);
    module_.functions().emplace_back().definition = inst;
    place_ = Place::Parameters;
    return true;
  }

  bool add_parameter(InstId inst) {
    if (place_ != Place::Parameters) return fail("is a parameter, but not at the start of a function");
    anchor_out_of_block(module_[inst].result);
    function().parameters.push_back(inst);
    return true;
  }

  /// An unknown instruction may be a terminator.
  bool check_block_ended() {
    if (place_ != Place::InBlock) return true;
    const std::vector<InstId>& body = function().blocks.back().instructions;
    return (!body.empty() && !info_of(module_[body.back()].opcode).is_known) ||
           fail("follows a block with no terminator");
  }

  bool begin_block(ResultId label) {
    if (!is_in_function()) return fail("is in no function");
    if (!check_block_ended()) return false;
    anchor_out_of_block(label);
    function().blocks.emplace_back().label = label;
    place_ = Place::InBlock;
    return true;
  }

  bool end_function() {
    if (!is_in_function()) return fail("is in no function");
    if (!check_block_ended()) return false;
    anchor_out_of_block(module_[function().definition].result, /*is_at_end=*/true);
    split_off_variables(module_, function());
    place_ = Place::BetweenFunctions;
    return true;
  }

  /// Comes last, because ids may be used before their definition.
  bool check_operands() {
    for (uint32_t index = 0; index < offsets_.size(); ++index) {
      offset_ = offsets_[index];
      if (!check_operands(module_[InstId(index)])) return false;
    }
    return true;
  }

  bool check_operands(const Instruction& inst) {
    if (inst.type != 0 && !check_result_type(inst.type)) return false;
    OperandKinds kinds;
    const Decoding decoding = decode_operands(module_, inst, kinds);
    if (decoding == Decoding::UnterminatedString) return fail("has a string with no end");
    if (is_checked_later_ == nullptr || !is_checked_later_(inst.opcode)) {
      const bool is_short =
          decoding == Decoding::Unknown && inst.operands.count < info_of(inst.opcode).operands.required;
      if (decoding == Decoding::ExtraOperand) return fail("has too many operands");
      if (decoding == Decoding::MissingOperand || is_short) return fail("lacks an operand");
    }
    const bool may_be_label = may_name_block(inst.opcode);
    for (uint32_t i = 0; i < kinds.size(); ++i) {
      if (class_of(kinds[i]) == OperandClass::Id && !check_use(module_.operands(inst)[i], may_be_label)) return false;
    }
    return true;
  }

  bool check_result_type(ResultId id) {
    if (!check_use(id, /*may_be_label=*/false)) return false;
    const bool may_be_type = module_.type_of(id) == 0 && section_of(module_.opcode_of(id)) == Section::Globals;
    return may_be_type || fail("has the result type " + std::to_string(id) + ", which is no type");
  }

  bool check_use(ResultId id, bool may_be_label) {
    if (!check_bound(id)) return false;
    const bool is_label = is_defined_[id] && !module_.definition(id);
    if (is_label && !may_be_label) return fail("uses id " + std::to_string(id) + ", which is a label");
    return is_defined_[id] || has_unknown_opcode_ || fail("uses id " + std::to_string(id) + ", which is never defined");
  }

  /// A cut between two instructions mostly leaves an id undefined. These are the cases in which it does not show so.
  bool check_not_cut_off() {
    if (section_ != Section::Globals && module_.functions().empty()) {
      const bool has_entry_point = !module_.section(Section::EntryPoints).empty();
      return fail(words_.size(), std::string("the module ends before ") +
                                     (has_entry_point ? "its functions" : "any entry point, type or function"));
    }
    // An unknown instruction may define any other id, but no function.
    for (uint32_t index = 0; has_unknown_opcode_ && index < offsets_.size(); ++index) {
      const ResultId id = function_named_by(module_, module_[InstId(index)]);
      offset_ = offsets_[index];
      if (id != 0 && !is_defined_[id]) return fail("uses id " + std::to_string(id) + ", which is never defined");
    }
    return true;
  }

  std::span<const Word> words_;
  bool (*is_checked_later_)(Op);
  Module module_;
  ReadError error_;
  size_t offset_ = 0;
  Place place_ = Place::Sections;
  Section section_ = Section::Capabilities;
  std::vector<size_t> offsets_;  ///< By `InstId`.
  std::vector<bool> is_defined_;
  std::vector<InstId> unanchored_;
  bool has_unknown_opcode_ = false;
};

}  // namespace

ReadResult read(std::span<const Word> words, bool (*is_checked_later)(Op)) {
  if (words.empty() || words[0] != swap_bytes(kMagicNumber)) return Reader(words, is_checked_later).read();
  std::vector<Word> swapped(words.size());
  std::transform(words.begin(), words.end(), swapped.begin(), swap_bytes);
  return Reader(swapped, is_checked_later).read();
}

}  // namespace glslx::spirv
