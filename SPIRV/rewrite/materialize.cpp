#include "SPIRV/rewrite/materialize.h"

#include <algorithm>
#include <set>

#include "SPIRV/module/globals.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {
namespace {

/// Making a constant anew for each use is best for the driver. Beyond so many words, it would make the module grow with
/// the product of the constant's size and its uses.
constexpr uint64_t kMostRepeatedWords = 48;

bool is_specialized_length(const Module& module, const Instruction& inst) {
  if (inst.opcode != Op::SpecConstantOp) return false;
  const Word opcode = module.operands(inst)[0];
  return opcode <= UINT16_MAX && classify(static_cast<Op>(opcode)).role == MatrixRole::Length;
}

/// Whether an instruction in a function can stand for the constant.
bool is_computable(const Module& module, const Instruction& constant) {
  if (constant.opcode != Op::SpecConstantOp) {
    return constant.opcode == Op::ConstantComposite || constant.opcode == Op::SpecConstantComposite ||
           constant.opcode == Op::ConstantCompositeReplicateEXT ||
           constant.opcode == Op::SpecConstantCompositeReplicateEXT;
  }
  const auto opcode = static_cast<Op>(module.operands(constant)[0]);
  return is_computation(opcode) || is_in_core_class(opcode, OpcodeClass::Composite) ||
         is_specialized_length(module, constant);
}

/// The operand that SPIR-V wants to be a constant, and that a shader can compute from a length; or zero.
ResultId constant_operand(const Module& module, const Instruction& inst) {
  const MatrixRole role = classify(inst.opcode).role;
  if (role == MatrixRole::Load || role == MatrixRole::Store) return matrix_access(module, inst).layout;
  const Operands operands = module.operands(inst);
  constexpr size_t kClusterSize = 3;
  if (is_group_arithmetic(inst.opcode) || inst.opcode == Op::GroupNonUniformRotateKHR) return operands[kClusterSize];
  const bool broadcasts =
      inst.opcode == Op::GroupNonUniformBroadcast || inst.opcode == Op::GroupNonUniformQuadBroadcast;
  return broadcasts && !module.target().has_dynamic_broadcast() ? operands.back() : 0;
}

class Materializer {
 public:
  explicit Materializer(Editor& editor)
      : editor_(editor), module_(editor.module()), ranks_(module_), copies_(module_) {}

  void run(const std::function<bool(const Instruction&)>& is_seed) {
    // The builder may add to the section.
    for (const InstId inst : std::vector(module_.section(Section::Globals))) visit_global(inst, is_seed);
    if (constants_.empty()) return;
    for (const InstId inst : module_.section(Section::ExecutionModes)) visit_global(inst, is_seed);
    count_uses();
    choose_variables();
    for (Function& function : module_.functions()) {
      if (!function.blocks.empty()) materialize_in(function);
    }
    std::erase_if(module_.section(Section::Globals),
                  [&](InstId inst) { return ranks_.get(module_[inst].result) != 0; });
  }

 private:
  struct Constant {
    InstId inst;
    uint64_t uses = 0;
    uint64_t words = 0;     ///< What each use takes, with the constants that it is made from.
    ResultId variable = 0;  ///< If it has one, each entry point computes it once, and each use loads it.
  };

  Constant* find(ResultId id) { return ranks_.get(id) != 0 ? &constants_[ranks_.get(id) - 1] : nullptr; }

  void visit_global(InstId id, const std::function<bool(const Instruction&)>& is_seed) {
    const Instruction inst = module_[id];
    bool depends = false;
    for_each_id_operand(module_, inst, [&](ResultId used) { depends |= ranks_.get(used) != 0; });
    if (is_constant(inst.opcode) && (depends || is_seed(inst))) {
      if (!is_computable(module_, inst)) return editor_.refuse(id, {"this constant cannot be computed at run time"});
      constants_.push_back({id});
      ranks_[inst.result] = static_cast<uint32_t>(constants_.size());
    } else if (depends && inst.opcode == Op::Variable) {
      initializers_.push_back(take_initializer(id));
    } else if (depends && is_non_semantic(module_, inst)) {
      const ResultId zero = editor_.number(0);
      replace_id_operands(module_, id, [&](ResultId used) { return ranks_.get(used) != 0 ? zero : used; });
    } else if (depends) {
      refuse_as_constant(id);
    }
  }

  void refuse_as_constant(InstId user) {
    editor_.refuse(user, {"it needs the length of a matrix as a constant, which is now known only at run time"});
  }

  /// Gives the variable and its value, which a store must then write.
  std::pair<ResultId, ResultId> take_initializer(InstId variable) {
    const Words operands(module_.operands(variable));
    module_.rewrite(variable, Op::Variable, {operands[0]});
    detach(module_, editor_.attachments().annotation(module_[variable].result, Decoration::NonWritable));
    return {module_[variable].result, operands[1]};
  }

  void count_uses() {
    const auto count_in = [&](InstId user) {
      for_each_id_operand(module_, user, [&](ResultId used) {
        if (Constant* constant = find(used)) ++constant->uses;
      });
    };
    for (const Constant& constant : constants_) count_in(constant.inst);
    for_each_in_functions(module_, count_in);
    for (const auto& [variable, value] : initializers_) {
      if (Constant* constant = find(value)) ++constant->uses;
    }
  }

  void choose_variables() {
    // A kernel has no Private storage.
    if (module_.has(Capability::Kernel) || module_.section(Section::EntryPoints).empty()) return;
    constexpr uint64_t kLoadWords = 4;
    std::vector<ResultId> variables;
    for (Constant& constant : constants_) {
      constant.words = module_[constant.inst].word_count();
      for_each_id_operand(module_, constant.inst, [&](ResultId used) {
        if (const Constant* part = find(used)) constant.words += part->words;
      });
      if (constant.uses <= 1 || constant.words <= kMostRepeatedWords) continue;
      const ResultId pointer = editor_.builder().pointer_type(StorageClass::Private, module_[constant.inst].type);
      constant.variable = editor_.builder().add_global(Op::Variable, pointer, {word(StorageClass::Private)});
      constant.words = kLoadWords;
      variables.push_back(constant.variable);
    }
    add_to_interfaces(module_, variables);
  }

  void materialize_in(Function& function) {
    std::vector<InstId> start;
    if (is_entry_point(module_, module_[function.definition].result)) initialize_globals(start);
    for (const InstId inst : function.variables) {
      if (module_[inst].opcode != Op::Variable || find(module_.operands(inst)[1]) == nullptr) continue;
      const auto [variable, value] = take_initializer(inst);
      append(module_.create(Op::Store, 0, 0, {variable, value}), start);
    }
    // Each use gets its own copy, since a shared length would tie the matrices that it counts to one use.
    for (Block& block : function.blocks) {
      for (const InstId inst : std::exchange(block.instructions, {})) {
        if (find(constant_operand(module_, module_[inst])) != nullptr) refuse_as_constant(inst);
        materialize_for(inst, module_[inst].opcode == Op::Phi ? start : block.instructions);
        block.instructions.push_back(inst);
      }
    }
    std::vector<InstId>& first = function.blocks[0].instructions;
    // DebugFunctionDefinition must stay in this block, also when the new code becomes calls that are inlined.
    const auto is_debug = [&](InstId inst) {
      const Op opcode = module_[inst].opcode;
      return opcode == Op::Line || opcode == Op::NoLine || is_non_semantic(module_, module_[inst]);
    };
    first.insert(std::ranges::find_if_not(first, is_debug), start.begin(), start.end());
  }

  void initialize_globals(std::vector<InstId>& made) {
    for (const Constant& constant : constants_) {
      if (constant.variable == 0) continue;
      append(as_instruction(constant.inst), made);
      made.push_back(module_.create(Op::Store, 0, 0, {constant.variable, module_[made.back()].result}));
    }
    for (const auto& [variable, value] : initializers_)
      append(module_.create(Op::Store, 0, 0, {variable, value}), made);
  }

  void append(InstId user, std::vector<InstId>& made) {
    materialize_for(user, made);
    made.push_back(user);
  }

  /// Appends the instructions that make the user's operands.
  void materialize_for(InstId user, std::vector<InstId>& made) {
    if (module_.id_bound() > limits::kIdBound) {
      if (!editor_.has_failed())
        editor_.refuse({}, {"computing its constants at run time takes more values than SPIR-V allows"});
      return;
    }
    std::set<uint32_t> needed;
    const auto need = [&](InstId inst) {
      for_each_id_operand(module_, inst, [&](ResultId used) {
        if (ranks_.get(used) != 0) needed.insert(ranks_.get(used));
      });
    };
    const auto rename = [&](InstId inst) {
      replace_id_operands(module_, inst,
                          [&](ResultId used) { return ranks_.get(used) != 0 ? copies_.get(used) : used; });
    };
    need(user);
    // A constant depends only on earlier ones, so going backwards finds all that are needed.
    for (auto rank = needed.end(); rank != needed.begin();) {
      const Constant& constant = constants_[*--rank - 1];
      if (constant.variable == 0) need(constant.inst);
    }
    for (const uint32_t rank : needed) {
      const Constant& constant = constants_[rank - 1];
      rename(made.emplace_back(constant.variable != 0 ? as_load(constant) : as_instruction(constant.inst)));
    }
    rename(user);
  }

  InstId as_load(const Constant& constant) {
    const Instruction inst = module_[constant.inst];
    copies_[inst.result] = module_.new_id();
    return module_.create(Op::Load, inst.type, copies_[inst.result], {constant.variable});
  }

  InstId as_instruction(InstId constant) {
    const Instruction inst = module_[constant];
    const Operands operands = module_.operands(inst);
    const bool is_operation = inst.opcode == Op::SpecConstantOp;
    const bool is_whole = inst.opcode == Op::ConstantComposite || inst.opcode == Op::SpecConstantComposite;
    const Op opcode = is_operation ? static_cast<Op>(operands[0])
                      : is_whole   ? Op::CompositeConstruct
                                   : Op::CompositeConstructReplicateEXT;
    copies_[inst.result] = module_.new_id();
    return module_.create(opcode, inst.type, copies_[inst.result], Words(operands.subspan(is_operation ? 1 : 0)));
  }

  Editor& editor_;
  Module& module_;
  std::vector<Constant> constants_;
  IdTable<uint32_t> ranks_;   ///< Positions in `constants_`, from 1.
  IdTable<ResultId> copies_;  ///< For the user at hand.
  std::vector<std::pair<ResultId, ResultId>> initializers_;
};

}  // namespace

void materialize_constants(Editor& editor, const std::function<bool(const Instruction&)>& is_seed) {
  Materializer(editor).run(is_seed);
}

void materialize_lengths(Editor& editor, const std::function<ResultId(const MatrixType&)>& most_components) {
  Module& module = editor.module();
  // For an expression that grows with a length, its value at the most components.
  IdTable<ResultId> bounds(module);
  for (const InstId id : std::vector(module.section(Section::Globals))) {
    const Instruction inst = module[id];
    const auto at = [&](size_t index) { return module.operands(inst)[index]; };
    const auto bound_at = [&](size_t index) { return bounds.get(at(index)) != 0 ? bounds.get(at(index)) : at(index); };
    if (is_specialized_length(module, inst)) {
      bounds[inst.result] = most_components(known_matrix(module, at(1)));
    } else if (inst.opcode == Op::TypeArray && !editor.attachments().has(inst.result, Decoration::ArrayStride)) {
      module.edit_operands(id)[1] = bound_at(1);
    } else if (inst.opcode == Op::SpecConstantOp) {
      const Op opcode = static_cast<Op>(at(0));
      const bool grows_with_both = opcode == Op::IAdd || opcode == Op::IMul;
      const bool grows_with_first = opcode == Op::ISub || opcode == Op::UDiv || opcode == Op::SDiv;
      if (bounds.get(at(2)) != 0 ? grows_with_both : bounds.get(at(1)) != 0 && (grows_with_both || grows_with_first)) {
        bounds[inst.result] = editor.builder().intern(Op::SpecConstantOp, inst.type, {at(0), bound_at(1), bound_at(2)});
      }
    }
  }
  materialize_constants(editor, [&](const Instruction& inst) { return is_specialized_length(module, inst); });
}

}  // namespace glslx::spirv
