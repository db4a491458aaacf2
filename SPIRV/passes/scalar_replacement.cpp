#include <optional>

#include "SPIRV/module/attachments.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/passes/replacements.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

/// An aggregate with more parts than this, at all levels together, stays in memory.
constexpr uint32_t kMostParts = 64;
constexpr uint32_t kUnsplittable = kMostParts + 1;
/// The rest of the ids is left to the passes that follow.
constexpr uint32_t kMostIds = limits::kIdBound / 4 * 3;

class ScalarReplacer {
 public:
  explicit ScalarReplacer(SpvBuilder& builder)
      : builder_(builder), module_(builder.module()), weights_(module_), slots_(module_), replacements_(module_) {
    for (const InstId inst : module_.section(Section::Globals)) {
      if (module_[inst].type == 0 && module_[inst].result != 0) weights_[module_[inst].result] = weigh(module_[inst]);
    }
  }

  /// Splits one level.
  bool split_in(size_t function_index) {
    builder_.select_function(function_index);
    if (!find_candidates(builder_.function())) return false;
    std::vector<InstId> old_variables = std::exchange(builder_.function().variables, {});
    for (const InstId variable : old_variables) {
      const Instruction inst = module_[variable];
      if (slots_.get(inst.result) == 0) {
        builder_.function().variables.push_back(variable);
        continue;
      }
      slots_[inst.result] = static_cast<uint32_t>(parts_.size()) + 1;
      add_parts(inst);
    }
    for (Block& block : builder_.function().blocks) {
      for (const InstId inst : block.instructions) rewrite(inst);
      builder_.close_open_block(block);
    }
    return true;
  }

 private:
  uint32_t weigh(const Instruction& type) const {
    if (type.opcode == Op::TypeArray || type.opcode == Op::TypeStruct) {
      uint32_t weight = 0;
      for (const ResultId part : part_types(type.result))
        weight += weights_.get(part) != 0 ? weights_.get(part) : kUnsplittable;
      return weight == 0 ? kUnsplittable : std::min(weight + 1, kUnsplittable);
    }
    // A variable that holds a pointer needs decorations of its own.
    const bool is_plain = is_scalar_vector_or_matrix_type(type.opcode) || type.opcode == Op::TypeCooperativeMatrixKHR ||
                          type.opcode == Op::TypeCooperativeMatrixNV;
    return is_plain ? 1 : kUnsplittable;
  }

  /// Empty for a long or specialized array.
  Words part_types(ResultId type) const {
    const Operands operands = module_.operands_of(type);
    if (module_.opcode_of(type) == Op::TypeStruct) return Words(operands);
    const uint64_t length = integer_constant(module_, operands[1]).value_or(0);
    return Words::filled(length <= kMostParts ? length : 0, operands[0]);
  }

  void add_parts(const Instruction& variable) {
    const ResultId whole = pointee_of(module_, variable.type);
    if (!attachments_) attachments_.emplace(module_);
    const bool is_relaxed = attachments_->has(variable.result, Decoration::RelaxedPrecision);
    const Words types = part_types(whole);
    for (Word i = 0; i < types.size(); ++i) {
      parts_.push_back(builder_.add_local(types[i]));
      if (is_relaxed || attachments_->annotation(whole, Decoration::RelaxedPrecision, i))
        attachments_->decorate(module_, parts_.back(), Decoration::RelaxedPrecision);
    }
  }

  /// Leaves the weight of each candidate in `slots_`.
  bool find_candidates(const Function& function) {
    size_t count = 0;
    uint64_t ids = module_.id_bound();
    for (const InstId variable : function.variables) {
      const Instruction& inst = module_[variable];
      const uint32_t weight = inst.opcode == Op::Variable ? weights_.get(pointee_of(module_, inst.type)) : 0;
      if (weight <= 1 || weight >= kUnsplittable || inst.operands.count != 1) continue;
      slots_[inst.result] = weight;
      ids += weight;
      ++count;
    }
    if (count == 0) return false;
    for_each_in_blocks(function, [&](InstId id) {
      const Instruction& inst = module_[id];
      // An access to the whole becomes one to each part.
      if (inst.opcode == Op::Load || inst.opcode == Op::Store) ids += slots_.get(module_.operands(inst)[0]);
      for_each_id_position(module_, inst, [&](uint32_t position) {
        const ResultId used = module_.operands(inst)[position];
        if (slots_.get(used) == 0 || (position == 0 && can_rewrite(inst, used))) return;
        slots_[used] = 0;
        --count;
      });
    });
    return count != 0 && ids <= kMostIds;
  }

  bool can_rewrite(const Instruction& user, ResultId variable) const {
    if (user.opcode == Op::Load) return user.operands.count == 1;
    if (user.opcode == Op::Store) return user.operands.count == 2;
    return is_access_chain(user.opcode) &&
           integer_constant(module_, module_.operands(user)[1]).value_or(kUnsplittable) <
               part_types(pointee_of(module_, module_.type_of(variable))).size();
  }

  void rewrite(InstId id) {
    replacements_.apply(id);
    const Instruction inst = module_[id];
    const bool accesses = inst.opcode == Op::Load || inst.opcode == Op::Store || is_access_chain(inst.opcode);
    const uint32_t slot = accesses ? slots_.get(module_.operands(inst)[0]) : 0;
    if (slot == 0) return builder_.place(id);

    const Words operands(module_.operands(inst));
    const ResultId* parts = &parts_[slot - 1];
    if (is_access_chain(inst.opcode)) {
      Words shorter{parts[integer_constant(module_, operands[1]).value_or(0)]};
      if (operands.size() == 2) return replacements_.add(inst.result, shorter[0]);
      shorter.append(std::span(operands).subspan(2));
      module_.rewrite(id, inst.opcode, shorter);
      return builder_.place(id);
    }

    builder_.set_location(inst.loc);
    Words values = part_types(pointee_of(module_, module_.type_of(operands[0])));
    for (uint32_t i = 0; i < values.size(); ++i) {
      if (inst.opcode == Op::Load) {
        values[i] = builder_.emit(Op::Load, values[i], {parts[i]});
      } else {
        builder_.emit_void(Op::Store, {parts[i], builder_.emit(Op::CompositeExtract, values[i], {operands[1], i})});
      }
    }
    if (inst.opcode == Op::Store) return;
    module_.rewrite(id, Op::CompositeConstruct, values);
    builder_.place(id);
  }

  SpvBuilder& builder_;
  Module& module_;
  std::optional<Attachments> attachments_;  ///< Most modules have nothing to split.
  IdTable<uint32_t> weights_;               ///< For a type, how many parts it has at all levels, itself included.
  /// For a candidate, its weight. Once it is split, where its parts start in `parts_`, from 1.
  IdTable<uint32_t> slots_;
  std::vector<ResultId> parts_;
  Replacements replacements_;
};

}  // namespace

bool replace_aggregates_by_scalars(SpvBuilder& builder) {
  ScalarReplacer replacer(builder);
  bool changed = false;
  for (size_t index = 0; index < builder.module().functions().size(); ++index) {
    while (!builder.module().functions()[index].has_unknown_instruction && replacer.split_in(index)) changed = true;
  }
  return changed;
}

}  // namespace glslx::spirv
