#include "SPIRV/reflect/usage.h"

#include <map>

#include "SPIRV/module/function_table.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/reflect/type_table.h"

namespace glslx::spirv::reflection {

/// Marks the pointers and handles that instructions read or write, then carries the marks back to the variables that
/// those come from.
class Usage::Tracer {
 public:
  Tracer(const Module& module, Usage& usage) : module_(module), usage_(usage) {}

  void run(ResultId entry) {
    mark(entry, kUsed);
    while (!reached_.empty()) {
      const Function& function = *reached_.back();
      reached_.pop_back();
      for_each_in_function(function, [&](InstId inst) { visit(module_[inst]); });
    }
    carry_marks_back();
  }

 private:
  static constexpr Marks kAccessed = kRead | kWritten;

  void mark(ResultId id, Marks marks) {
    if (!module_.definition(id)) return;
    const Function* function = usage_.is_used(id) ? nullptr : functions_.find(id);
    if (function != nullptr) reached_.push_back(function);
    usage_.marks_[id] |= marks | kUsed;
  }

  /// The variable that `pointer` is, or is an element of. Any other pointer stands for itself.
  ResultId variable_of(ResultId pointer) const {
    const auto found = elements_.find(pointer);
    return found != elements_.end() ? found->second : pointer;
  }

  void use(ResultId id, Marks marks) {
    mark(id, marks);
    mark(variable_of(id), kUsedWhole);
  }

  /// What happens to `derived` happens to `source`.
  void derive(ResultId derived, ResultId source) {
    sources_.emplace(derived, source);
    use(source, kUsed);
  }

  void visit(const Instruction& inst) {
    const Operands words = module_.operands(inst);
    if (is_non_semantic(module_, inst)) return;
    if (is_access_chain(inst.opcode)) return follow_chain(inst);
    if (inst.opcode == Op::FunctionCall) return follow_call(words);
    if (inst.opcode == Op::ArrayLength) {
      usage_.used_members_.emplace(variable_of(words[0]), words[1]);
      return mark(words[0], kUsed);
    }
    const bool derives = passes_on_its_operands(inst);
    const auto visit_operand = [&](uint32_t index) {
      derives ? derive(inst.result, words[index]) : use(words[index], marks_of(inst.opcode, index));
    };
    if (for_each_id_position(module_, inst, visit_operand)) return;
    // In an instruction that the grammar lacks, any word may be an id.
    const bool is_extended = inst.opcode == Op::ExtInst;
    if (!is_extended && info_of(inst.opcode).is_known) return;
    for (const Word each : words.subspan(is_extended ? 2 : 0)) use(each, kAccessed);
  }

  bool passes_on_its_operands(const Instruction& inst) const {
    switch (inst.opcode) {
      case Op::Load: return holds_handles(storage_of(module_, module_.type_of(module_.operands(inst)[0])));
      case Op::SampledImage:
      case Op::Image:
      case Op::CompositeExtract:
      case Op::CopyObject:
      case Op::Select:
      case Op::Phi: return true;
      default: return inst.opcode != Op::Variable && is_pointer_type(module_.opcode_of(inst.type));
    }
  }

  static Marks marks_of(Op opcode, uint32_t operand) {
    switch (opcode) {
      case Op::Store:
      case Op::AtomicStore:
      case Op::ImageWrite:
      case Op::TensorWriteARM:
      case Op::CooperativeMatrixStoreKHR:
      case Op::CooperativeMatrixStoreNV:
      case Op::CooperativeMatrixStoreTensorNV:
      case Op::CooperativeVectorStoreNV: return operand == 0 ? kWritten : kAccessed;
      case Op::CopyMemory:
      case Op::CopyMemorySized: return operand == 0 ? kWritten : kRead;
      case Op::Load:
      case Op::AtomicLoad:
      case Op::ImageRead:
      case Op::ImageSparseRead:
      case Op::TensorReadARM:
      case Op::CooperativeMatrixLoadKHR:
      case Op::CooperativeMatrixLoadNV:
      case Op::CooperativeMatrixLoadTensorNV:
      case Op::CooperativeVectorLoadNV:
      case Op::CooperativeVectorMatrixMulNV:
      case Op::CooperativeVectorMatrixMulAddNV: return kRead;
      case Op::ImageQuerySize:
      case Op::ImageQuerySizeLod:
      case Op::ImageQueryLevels:
      case Op::ImageQuerySamples:
      case Op::TensorQuerySizeARM:
      case Op::UntypedArrayLengthKHR: return kUsed;
      // What only samples needs no case, since a texture's type rules out writing.
      default: return kAccessed;
    }
  }

  void follow_chain(const Instruction& inst) {
    const Operands words = module_.operands(inst);
    sources_.emplace(inst.result, words[0]);
    mark(words[0], kUsed);
    const ResultId variable = variable_of(words[0]);
    const Op origin = module_.opcode_of(variable);
    if (origin != Op::Variable && origin != Op::FunctionParameter) return;
    ResultId type = pointee_of(module_, module_.type_of(words[0]));
    for (const ResultId index : words.subspan(1)) {
      if (module_.opcode_of(type) == Op::TypeStruct) {
        usage_.used_members_.emplace(variable, static_cast<Word>(integer_constant(module_, index).value_or(0)));
        return;
      }
      if (!is_array_type(module_.opcode_of(type))) return;
      const bool marks_index = origin == Op::Variable || holds_handles(storage_of(module_, module_.type_of(variable)));
      if (marks_index && !is_constant(module_.opcode_of(index))) mark(variable, kIndexedDynamically);
      type = module_.operands_of(type)[0];
    }
    elements_[inst.result] = variable;
  }

  void follow_call(Operands words) {
    mark(words[0], kUsed);
    const Function* callee = functions_.find(words[0]);
    for (size_t index = 1; index < words.size(); ++index) {
      const bool has_body = callee != nullptr && !callee->blocks.empty();
      if (has_body && index <= callee->parameters.size()) {
        derive(module_[callee->parameters[index - 1]].result, words[index]);
      } else {
        use(words[index], kAccessed);
      }
    }
  }

  void carry_marks_back() {
    std::vector<ResultId> pending;
    for (const auto& [derived, source] : sources_) {
      if (pending.empty() || pending.back() != derived) pending.push_back(derived);
    }
    while (!pending.empty()) {
      const ResultId derived = pending.back();
      pending.pop_back();
      const Marks marks = usage_.marks_.get(derived) & (kAccessed | kIndexedDynamically);
      for (auto [edge, end] = sources_.equal_range(derived); edge != end; ++edge) {
        const ResultId source = edge->second;
        if (!module_.definition(source) || (usage_.marks_[source] & marks) == marks) continue;
        usage_.marks_[source] |= marks;
        pending.push_back(source);
      }
    }
  }

  const Module& module_;
  Usage& usage_;
  FunctionTable functions_{module_};
  std::vector<const Function*> reached_;
  std::multimap<ResultId, ResultId> sources_;
  std::map<ResultId, ResultId> elements_;
};

Usage::Usage(const Module& module, ResultId function) : marks_(module) { Tracer(module, *this).run(function); }

}  // namespace glslx::spirv::reflection
