#include "glslang-ext/sema/finish.h"

#include <algorithm>

#include "glslang-ext/sema/attachment.h"
#include "glslang-ext/sema/bindings.h"
#include "glslang-ext/sema/block.h"
#include "glslang-ext/sema/call_graph.h"
#include "glslang-ext/sema/combine_samplers.h"
#include "glslang-ext/sema/derivative_group.h"
#include "glslang-ext/sema/distances.h"
#include "glslang-ext/sema/feedback.h"
#include "glslang-ext/sema/image_parameters.h"
#include "glslang-ext/sema/image_processing.h"
#include "glslang-ext/sema/locations.h"
#include "glslang-ext/sema/mesh.h"
#include "glslang-ext/sema/nonuniform.h"
#include "glslang-ext/sema/opacity_mode.h"
#include "glslang-ext/sema/precise.h"
#include "glslang-ext/sema/ray_data.h"
#include "glslang-ext/sema/reference.h"
#include "glslang-ext/sema/relaxed.h"
#include "glslang-ext/sema/stage_io.h"
#include "glslang-ext/sema/stage_layout.h"
#include "glslang-ext/sema/target.h"

namespace glslx {
namespace {

TypeId with_implied_length(Types& types, TypeId array, uint32_t length) {
  return types.is_unsized_array(array) ? types.array(types[array].element, Extent::literal(std::max(length, 1U)))
                                       : array;
}

void size_implicit_members(Sema& sema, TypeId block) {
  Struct& type = sema.types.edit_struct(block);
  bool has_changed = false;
  for (size_t index = 0; index < type.members.size(); ++index) {
    Member& member = type.members[index];
    if (type.may_be_run_time_sized(index) || !sema.types.is_unsized_array(member.type)) continue;
    member.type = with_implied_length(sema.types, member.type, member.implied_length);
    has_changed = true;
  }
  if (!has_changed || type.kind == StructKind::InterfaceBlock) return;
  sema.program.layouts.forget();
  if (!sema.has_errors()) check_offsets(sema, block);
}

void size_implicit_arrays(Sema& sema) {
  Program& program = sema.program;
  for (uint32_t index = 0; index < program.types.size(); ++index) {
    const Type type = program.types[TypeId(index)];
    if (type.is_struct() && type.contains.has(Contains::UnsizedArray)) size_implicit_members(sema, TypeId(index));
  }
  for (uint32_t index = 0; index < program.variables.size(); ++index) {
    Variable& variable = program.variables[VariableId(index)];
    if (!variable.is_indexed_at_run_time)
      variable.type = with_implied_length(program.types, variable.type, variable.implied_length);
  }
}

/// Shared blocks all start at the same address, which leaves no room for other shared variables.
void check_shared_memory(Sema& sema) {
  const Variable* block = nullptr;
  const Variable* plain = nullptr;
  for (const VariableId id : sema.program.globals) {
    const Variable& variable = sema.program.variables[id];
    if (variable.storage != Storage::Shared) continue;
    (sema.types.is_block(variable.type) ? block : plain) = &variable;
  }
  if (block != nullptr && plain != nullptr) {
    sema.report(Diag::MixedSharedMemory, plain->range);
  }
}

void check_frag_color(Sema& sema) {
  if (!sema.declared.frag_color || !sema.program.variables[sema.declared.frag_color].is_used) return;
  const NameId frag_color = sema.program.variables[sema.declared.frag_color].name;
  for (const VariableId id : sema.program.globals) {
    const Variable& output = sema.program.variables[id];
    if (output.storage == Storage::Output && output.is_used && output.name != frag_color)
      sema.report(Diag::FragColorBesideOutput, output.range, {output.name});
  }
}

void settle_stage_interface(Sema& sema) {
  // After an error, a layout or a location may be missing only because its declaration was refused.
  if (!sema.has_errors()) settle_stage_layout(sema);
  if (!sema.has_errors()) check_frag_color(sema);
  if (!sema.has_errors()) settle_locations(sema);
  if (!sema.has_errors()) check_tile_images(sema);
  if (!sema.has_errors()) settle_feedback(sema);
  check_distances(sema);
  withdraw_unwritten_builtins(sema.program);
  if (sema.program.modes.has(Mode::InvariantOutputs)) make_outputs_invariant(sema.program);
}

/// An empty entry function lets the later steps run as they do for any shader.
void make_library(Sema& sema, SourceRange range) {
  Program& program = sema.program;
  program.modes.add(Mode::Library);
  program.entry_point.function = program.functions.add({.name = program.names.intern("main"),
                                                        .result = kVoidType,
                                                        .range = range,
                                                        .body = program.stmts.add({.range = range})});
  for (const StmtId id : program.global_initializers) {
    const Stmt& stmt = program.stmts[id];
    if (!sema[stmt.expr].is_static() && stmt.expr != kErrorExpr)
      sema.report(Diag::LibraryInitializer, stmt.range, {program.variables[stmt.variable].name});
  }
}

}  // namespace

void finish_program(Sema& sema, SourceRange version) {
  Program& program = sema.program;
  if (sema.options.relaxed) finish_gathered_blocks(sema);
  if (sema.options.is_library) make_library(sema, version);
  if (!program.entry_point.function) {
    settle_target(sema);
    if (!sema.has_errors()) sema.report(Diag::MissingMain, version, {sema.options.entry_function});
    return;
  }
  check_calls(sema);
  require_model_for_references(sema);
  settle_target(sema);
  if (!program.modes.has(Mode::VulkanMemoryModel) && !sema.has_errors()) strengthen_image_arguments(program);
  if (program.modes.has(Mode::ImageProcessing) && !sema.has_errors()) check_processed_images(sema);
  check_shared_memory(sema);
  if (kMeshStages.has(sema.stage())) settle_mesh_stage(sema);
  if (kWorkgroupStages.has(sema.stage()) && !sema.has_errors()) settle_derivative_group(sema);
  size_implicit_arrays(sema);
  if (kRasterStages.has(sema.stage())) settle_stage_interface(sema);
  if (kRayStages.has(sema.stage())) settle_ray_stage(sema);
  settle_opacity_mode(sema);
  propagate_precise(sema);
  if (sema.deferred.has_nonuniform && !sema.has_errors()) propagate_nonuniform(program);
  if (sema.options.combines_samplers && !sema.has_errors()) combine_samplers(sema);
  if (sema.options.bindings.has_work() && !sema.has_errors()) assign_bindings(sema);
}

}  // namespace glslx
