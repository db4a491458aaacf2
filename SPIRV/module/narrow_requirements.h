#pragma once

#include "SPIRV/module/id_facts.h"
#include "SPIRV/module/module.h"
#include "SPIRV/module/requirement_collector.h"

namespace glslx::spirv {

/// The capabilities for 8- and 16-bit types. Many devices can store these types but not compute with them, so Int8,
/// Int16 and Float16 are asked for only when a type is used beyond what the storage capabilities allow.
class NarrowRequirements {
 public:
  NarrowRequirements(const Module& module, IdFacts& facts) : module_(module), facts_(facts) {}

  /// Takes the types, constants and global variables in their order, once the decorations are among the facts.
  void visit_global(const Instruction& inst);
  /// Takes the instructions of functions, definitions before uses.
  void visit_locals(List<InstId> instructions);
  void add_to(RequirementCollector& required) const;

 private:
  Facts narrow_in(ResultId id) const;
  void declare_scalar(const Instruction& type);
  void visit_memory(const Instruction& pointer_type);
  void visit_pointer_cast(const Instruction& cast);
  void visit_result(const Instruction& inst);
  void visit_operands(const Instruction& inst);
  void use_freely(Facts types);

  const Module& module_;
  IdFacts& facts_;
  Facts undecided_;  ///< Declared, and so far used only as the storage capabilities allow.
  bool has_undecided_value_ = false;
  Facts used_freely_;
  Facts in_storage_buffer_;
  Facts in_uniform_;
  Facts in_push_constant_;
  Facts in_workgroup_block_;
  Facts in_input_or_output_;
};

}  // namespace glslx::spirv
