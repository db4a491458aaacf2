#include "SPIRV/convert/convert.h"

#include <algorithm>

#include "SPIRV/convert/change_use.h"
#include "SPIRV/convert/matrices_to_ssa.h"
#include "SPIRV/convert/translation.h"
#include "SPIRV/module/globals.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/rewrite/materialize.h"
#include "SPIRV/rewrite/understood.h"
#include "SPIRV/rewrite/withdraw.h"

namespace glslx::spirv {
namespace {

/// Some producers write OpSelect on matrices, which the validator refuses.
void rewrite_selects(Editor& editor) {
  Module& module = editor.module();
  editor.rewrite_blocks([&](InstId inst) {
    if (module[inst].opcode != Op::Select || !matrix_type(module, module[inst].type)) return;
    editor.rewrite_as_call(inst, "select", {module[inst].result}, Words(module.operands(inst)),
                           [&](const Words& parameters) {
                             const ResultId chosen = editor.spill(parameters[2]);
                             editor.when(parameters[0], [&] { editor.store(chosen, parameters[1]); });
                             return editor.load(chosen);
                           });
  });
  editor.define_helpers();
}

void prepare(Module& module, const Translation& translation, const Assumptions& assumptions, Findings& findings) {
  Editor editor(module, findings);
  const ContainedMatrices contained(module, translation.from, findings);
  // A specialized operation on a matrix would have to be made anew for each use.
  materialize_constants(editor, [&](const Instruction& inst) {
    bool touches_matrix = contained.in_value(inst.result);
    for_each_id_operand(module, inst, [&](ResultId id) { touches_matrix |= contained.in_value(id); });
    return inst.opcode == Op::SpecConstantOp && touches_matrix;
  });
  translation.prepare(editor, Inspector(module, assumptions));
  rewrite_selects(editor);
  sort_globals(module);
}

bool has_conflict(const Module& module, MatrixDialect from, const Assumptions& assumptions) {
  Findings ignored;
  const ContainedMatrices contained(module, from, ignored);
  return infer_uses(Inspector(module, assumptions), contained, ignored).has_conflict && ignored.error_count() == 0;
}

void translate(Module& module, const Translation& translation, const Assumptions& assumptions, Word subgroup_size,
               Findings& findings) {
  prepare(module, translation, assumptions, findings);
  if (findings.error_count() != 0) return;
  if (translation.to == MatrixDialect::Khr && has_conflict(module, translation.from, assumptions))
    promote_matrices_to_ssa(module);

  const Module before = module;
  const Inspector inspector(before, assumptions);
  const ContainedMatrices contained(before, translation.from, findings);
  const Uses uses = infer_uses(inspector, contained, findings);
  if (findings.error_count() != 0) return;

  withdraw_declarations(module, translation.from);
  Editor editor(module, findings);
  Retyper retyper(editor, before, contained, uses, [&](const MatrixType& old, uint32_t use) {
    return translation.make_type(editor, old, static_cast<Use>(use));
  });
  retyper.retype_values();
  for_each_in_functions(before, [&](InstId inst) {
    const auto [role, dialect] = classify(before[inst].opcode);
    if (dialect != translation.from) return;
    if (role == MatrixRole::Length) {
      module.rewrite(inst, info_of(translation.to).length, {module.operands(inst)[0]});
    } else if (role != MatrixRole::None) {
      translation.translate(editor, inspector, inst);
    }
  });
  if (editor.has_failed()) return;
  change_uses(editor, inspector, uses, retyper, subgroup_size);
  if (editor.has_failed()) return;
  retyper.remove_old_types();
  module.set_version_word(std::max(module.version_word(), Target::first_with_vulkan_memory_model().version_word()));
  sort_globals(module);
  remove_dangling_attachments(module);
}

}  // namespace

bool convert_matrices(Module& module, MatrixDialect to, const Assumptions& assumptions, Word subgroup_size,
                      Findings& findings) {
  bool has_changed = false;
  for (const Translation& translation : {intel_to_khr(), to == MatrixDialect::Khr ? nv_to_khr() : khr_to_nv()}) {
    if (findings.error_count() == 0 && first_matrix_type(module, translation.from) && is_understood(module, findings)) {
      translate(module, translation, assumptions, subgroup_size, findings);
      has_changed = true;
    }
  }
  return has_changed;
}

}  // namespace glslx::spirv
