#include "SPIRV/convert/change_use.h"

#include "SPIRV/matrix/emit.h"
#include "SPIRV/module/globals.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/workgroup.h"
#include "SPIRV/passes/flow_graph.h"

namespace glslx::spirv {
namespace {

class UseChanger {
 public:
  UseChanger(Editor& editor, const Requirements& required, Word subgroup_size)
      : editor_(editor),
        module_(editor.module()),
        builder_(editor.builder()),
        required_(required),
        subgroup_size_(subgroup_size),
        sites_(module_.next_instruction().index) {
    for (const Function& function : module_.functions()) survey(function);
  }

  void meet(const Uses::Demand& demand, ResultId type) {
    const ResultId value = module_.operands(demand.inst)[demand.operand];
    if (module_.type_of(value) == type) return;
    const InstId source = module_.definition(value);
    const bool repeats = can_repeat(module_, module_[source]);
    // Doing it at the source keeps it out of the user's loops. But a loop that the user is not in may be divergent.
    const bool is_at_use = !repeats && module_[demand.inst].opcode != Op::Phi &&
                           sites_[demand.inst.index].block >= sites_[source.index].loop_end;
    const InstId successor = is_at_use ? demand.inst : sites_[source.index].next;
    ResultId& changed = made_[{value, type, successor.index}];
    if (changed == 0) {
      if (!repeats && !can_pass_through_memory(demand.inst, type)) return;
      const Instruction original = module_[source];
      const Words operands = repeats ? Words(module_.operands(original)) : call_round_trip(value, type);
      changed = module_.new_id();
      inserted_.emplace(successor.index, module_.create(repeats ? original.opcode : Op::FunctionCall, type, changed,
                                                        operands, module_[is_at_use ? demand.inst : source].loc));
    }
    module_.edit_operands(demand.inst)[demand.operand] = changed;
  }

  void finish() {
    editor_.rewrite_blocks([&](InstId inst) {
      for (auto [at, end] = inserted_.equal_range(inst.index); at != end; ++at) builder_.place(at->second);
    });
    editor_.define_helpers();
    add_to_interfaces(module_, new_variables_);
  }

 private:
  struct Site {
    InstId next;  ///< The first instruction after it that something can be put before.
    uint32_t block = 0;
    uint32_t loop_end = UINT32_MAX;  ///< The first block after the innermost loop around it.
  };

  void survey(const Function& function) {
    graph_.build(function);
    std::vector<uint32_t> loop_ends{UINT32_MAX};
    for (const Block& block : function.blocks) {
      const uint32_t index = graph_.index_of(block.label);
      while (loop_ends.back() <= index) loop_ends.pop_back();
      const InstId merge = merge_instruction(module_, block);
      if (merge && module_[merge].opcode == Op::LoopMerge)
        loop_ends.push_back(graph_.index_of(module_.operands(merge)[0]));
      InstId next;
      for (auto inst = block.instructions.rbegin(); inst != block.instructions.rend(); ++inst) {
        sites_[inst->index] = {next, index, loop_ends.back()};
        const Op opcode = module_[*inst].opcode;
        if (opcode != Op::Phi && opcode != Op::Line && opcode != Op::NoLine) next = *inst;
      }
      if (&block != &function.blocks.front()) continue;
      for (const InstId parameter : function.parameters) sites_[parameter.index].next = next;
    }
  }

  bool can_pass_through_memory(InstId user, ResultId type) {
    const std::optional<uint64_t> scope = integer_constant(module_, known_matrix(module_, type).scope);
    const WorkgroupExtent first_extent = workgroup_[0];
    std::string_view obstacle;
    if (scope == word(Scope::Subgroup)) {
      if (first_extent.constant == 0 && first_extent.literal == 0)
        obstacle = "the module does not give its workgroup size";
      if (module_.section(Section::EntryPoints).size() != 1) obstacle = "the module must have exactly one entry point";
      if (subgroup_size_ == 0) obstacle = "give --subgroup-size to size that";
    } else if (scope != word(Scope::Workgroup)) {
      obstacle = "its scope must be a constant Subgroup or Workgroup";
    }
    if (required_.has(Capability::WorkgroupMemoryExplicitLayoutKHR)) obstacle = "the module lays that out itself";
    using enum ExecutionModel;
    if (!module_.section(Section::EntryPoints).empty() &&
        !editor_.has_stage({GLCompute, Kernel, TaskEXT, MeshEXT, TaskNV, MeshNV}))
      obstacle = "the shader's stage has none";
    if (obstacle.empty()) return true;
    editor_.refuse(
        user,
        {"one matrix has two uses here, and KHR has no cast between uses, so it must pass through workgroup memory: ",
         obstacle});
    return false;
  }

  ResultId subgroup_count() {
    ResultId invocations = editor_.number(1);
    for (const WorkgroupExtent& extent : workgroup_) {
      invocations = editor_.multiply(
          invocations, extent.constant != 0 ? editor_.as_uint(extent.constant) : editor_.number(extent.literal));
    }
    return editor_.divide_up(invocations, subgroup_size_);
  }

  /// The start of this subgroup's room for a matrix of the type.
  ResultId slot_for(const MatrixType& type, bool is_of_subgroup) {
    const ResultId size = editor_.uint_product(type.rows, type.columns);
    const ResultId array =
        builder_.array_type(type.component, is_of_subgroup ? editor_.multiply(size, subgroup_count()) : size);
    ResultId& variable = scratch_[{array, size}];
    if (variable == 0) {
      variable = builder_.add_global(Op::Variable, builder_.pointer_type(StorageClass::Workgroup, array),
                                     {word(StorageClass::Workgroup)});
      new_variables_.push_back(variable);
    }
    const ResultId start =
        is_of_subgroup ? editor_.multiply(editor_.load_builtin(BuiltIn::SubgroupId), size) : editor_.number(0);
    return builder_.emit(Op::AccessChain, builder_.pointer_type(StorageClass::Workgroup, type.component),
                         {variable, start});
  }

  Words call_round_trip(ResultId value, ResultId to) {
    return editor_.call_operands(to, "change_use", {}, {value}, [this, to](const Words& parameters) {
      const MatrixType type = known_matrix(module_, to);
      const bool has_model = required_.has(Capability::VulkanMemoryModel);
      const ResultId scope = editor_.as_uint(type.scope);
      const auto barrier = [&] {
        const Word semantics = MemorySemantics::AcquireRelease | MemorySemantics::WorkgroupMemory;
        builder_.emit_void(Op::ControlBarrier, {scope, scope, editor_.number(semantics)});
      };
      MatrixAccess access{.type = to,
                          .pointer = slot_for(type, integer_constant(module_, scope) == word(Scope::Subgroup)),
                          .object = parameters[0],
                          .layout = editor_.number(word(CooperativeMatrixLayout::RowMajorKHR)),
                          .stride = editor_.as_uint(type.columns)};
      if (has_model) access.memory = {MemoryAccess::MakePointerAvailable | MemoryAccess::NonPrivatePointer, scope};
      emit_matrix_store(builder_, access);
      barrier();
      access.object = 0;
      if (has_model) access.memory[0] = MemoryAccess::MakePointerVisible | MemoryAccess::NonPrivatePointer;
      const ResultId loaded = emit_matrix_load(builder_, access);
      // The next store to the slot must wait for this load.
      barrier();
      return loaded;
    });
  }

  Editor& editor_;
  Module& module_;
  SpvBuilder& builder_;
  const Requirements& required_;
  Word subgroup_size_;
  const std::array<WorkgroupExtent, 3> workgroup_ = workgroup_size(module_);
  FlowGraph graph_{module_};
  std::vector<Site> sites_;  ///< By `InstId`.
  std::map<std::array<Word, 3>, ResultId> made_;
  std::multimap<uint32_t, InstId> inserted_;  ///< By the instruction that they come before.
  std::map<std::pair<ResultId, ResultId>, ResultId> scratch_;
  std::vector<ResultId> new_variables_;
};

}  // namespace

void change_uses(Editor& editor, const Inspector& before, const Uses& uses, Retyper& retyper, Word subgroup_size) {
  UseChanger changer(editor, before.requirements(), subgroup_size);
  for (const Uses::Demand& demand : uses.demands) {
    const ResultId value = before.module().operands(demand.inst)[demand.operand];
    if (uses.first_node.get(value) != 0)
      changer.meet(demand, retyper.retype(before.module().type_of(value), demand.node));
  }
  changer.finish();
}

}  // namespace glslx::spirv
