#include "glslang-ext/sema/read_write.h"

#include "glslang-ext/sema/distances.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/mesh.h"
#include "glslang-ext/sema/ray_types.h"
#include "glslang-ext/sema/stage_io.h"
#include "glslang-ext/sema/vendor_raster.h"

namespace glslx {
namespace {

constexpr std::string_view kReadOnly = "it is readonly";

/// Why a place cannot be written, or nothing.
std::string_view write_obstacle(const Sema& sema, ExprId target) {
  const Expr expr = sema[target];
  if (expr.is_static()) return "it is a constant";
  if (!expr.is_place()) return "it is not an l-value";
  if (expr.kind == ExprKind::Swizzle && Swizzle(expr.payload).repeats()) return "it names a component twice";
  const PlaceInfo place = sema.program.locate(target);
  if (sema.types[expr.type].contains.has_any({Contains::Opaque, Contains::HandleSlot}) ||
      place.storage == Storage::UniformConstant)
    return "it is an opaque handle";
  if (place.memory.has(Memory::ReadOnly)) return kReadOnly;
  if (const std::string_view obstacle = info(place.storage).write_obstacle; !obstacle.empty()) return obstacle;
  return place.root && sema.program.variables[place.root].is_const ? "it is const" : "";
}

void break_promise(Sema& sema, ExprId place, Memory promise) {
  while (sema[place].kind != ExprKind::Variable && sema[place].kind != ExprKind::Dereference)
    place = sema.program.operand(sema[place], 0);
  const TypeId block = sema.types.innermost(sema[place].type);
  if (sema.types[block].is_struct()) sema.types.edit_struct(block).broken_promises.add(promise);
}

}  // namespace

bool check_readable(Sema& sema, ExprId place) {
  const PlaceInfo found = sema.program.locate(place);
  if (found.storage == Storage::Output) note_output_read(sema, place);
  if (!found.memory.has(Memory::WriteOnly)) return true;
  const SourceRange range = sema[place].range;
  const bool is_tolerated = sema.report_or_tolerate(is_buffer(found.storage), Diag::ReadOfWriteOnly, range, {range});
  if (is_tolerated) break_promise(sema, place, Memory::WriteOnly);
  sema.note_declaration(place);
  return is_tolerated;
}

void allow_read_back(Sema& sema, ExprId place) {
  if (!sema.program.locate(place).memory.has(Memory::WriteOnly)) return;
  sema.report(Diag::UpdateOfWriteOnly, sema[place].range, {sema[place].range});
  break_promise(sema, place, Memory::WriteOnly);
}

bool check_writable(Sema& sema, ExprId target, Write write) {
  if (target == kErrorExpr) return false;
  const std::string_view obstacle = write_obstacle(sema, target);
  if (obstacle.empty()) {
    const PlaceInfo place = sema.program.locate(target);
    if (place.root) note_write(sema, place.root);
    return place.storage != Storage::Output || check_output_write(sema, target);
  }
  const SourceRange range = sema[target].range;
  const Storage storage = obstacle == kReadOnly ? sema.program.locate(target).storage : Storage::Local;
  const bool is_tolerable =
      storage == Storage::Referenced || (storage == Storage::Buffer && write == Write::Cooperative);
  const bool is_tolerated = sema.report_or_tolerate(is_tolerable, Diag::NotWritable, range, {range, obstacle});
  if (is_tolerated) break_promise(sema, target, Memory::ReadOnly);
  sema.note_declaration(target);
  return is_tolerated;
}

void note_write(Sema& sema, VariableId variable) {
  sema.program.variables[variable].needs_address = true;
  if (sema.program.variables[variable].is_unwritten_matrix) note_first_write(sema, variable);
}

ExprId unused_string(Sema& sema, ExprId string) {
  const SourceRange range = sema[string].range;
  return sema.tolerate(Diag::NoValue, range, {range, kStringType}) ? make_number(sema, Scalar::Int32, 0, range)
                                                                   : kErrorExpr;
}

ExprId load(Sema& sema, ExprId id, Read read) {
  const Expr expr = sema[id];
  if (expr.type == kVoidType || expr.type == kFunctionType || expr.type == kStringType) {
    return sema.report(Diag::NoValue, expr.range, {expr.range, expr.type});
  }
  if (!expr.is_place()) return id;

  const Type type = sema.types[expr.type];
  if (type.contains.has(Contains::RayState)) return report_copied_ray_state(sema, id);
  if (type.contains.has(Contains::Opaque) && !type.is_handle() && sema.has(Feature::HeapBlocks))
    return sema.report(Diag::WholeUseOfUnsized, expr.range, {expr.range, "a buffer or a group of descriptors"});
  const bool is_block = type.is_aggregate() && sema.types.is_block(expr.type);
  if (is_block || type.contains.has(Contains::UnsizedArray)) {
    if (const ExprId sized = is_block ? id : size_distances(sema, id); sized != id) return load(sema, sized, read);
    return sema.report(Diag::WholeUseOfUnsized, expr.range,
                       {expr.range, is_block ? "a block" : "an array without a size"});
  }
  const PlaceInfo place = sema.program.locate(id);
  if (place.storage == Storage::Output) note_output_read(sema, id);
  if (place.storage == Storage::Input && sema.stage() == Stage::Fragment && !check_input_read(sema, id))
    return kErrorExpr;
  if (read == Read::ToUpdate) allow_read_back(sema, id);
  // Reading an image's handle is not reading the image.
  if (read == Read::Plain && place.memory.has(Memory::WriteOnly) && !type.contains.has(Contains::Opaque) &&
      !check_readable(sema, id))
    return kErrorExpr;

  Expr value{.kind = ExprKind::Load, .precision = expr.precision, .type = expr.type, .range = expr.range};
  if (!has_trait(place.storage, StorageTrait::Speculable)) value.traits.add(ExprTrait::Guarded);
  if (place.root && sema.program.variables[place.root].is_unwritten_matrix)
    note_early_read(sema, place.root, expr.range);
  return make_expr(sema, value, {id});
}

}  // namespace glslx
