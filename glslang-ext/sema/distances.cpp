#include "glslang-ext/sema/distances.h"

#include <algorithm>

#include "glslang-ext/builtins/variable.h"

namespace glslx {
namespace {

struct Distances {
  void add(Sema& sema, BuiltinVariableId id, TypeId type, SourceRange range) {
    if (!id || !builtin_variable(id).traits.has(BuiltinTrait::Distances) || !sema.types[type].is_array()) return;
    const BuiltinVariable& row = builtin_variable(id);
    const uint64_t count = sema.program.default_of(sema.types.length(type));
    const int32_t limit = values_of(sema.options.limits, row.limit)[0];
    if (!range.begin) range = sema.program.functions[sema.program.entry_point.function].range;
    if (std::cmp_greater(count, limit)) {
      sema.report(Diag::TooManyDistances, range, {row.name, limit, count});
    } else if (const int32_t both = sema.options.limits.max_combined_clip_and_cull_distances;
               std::cmp_greater(total += count, both)) {
      sema.tolerate(Diag::TooManyDistances, range,
                    {"by gl_MaxCombinedClipAndCullDistances, clip and cull distances together", both, total});
    }
  }

  uint64_t total = 0;
};

}  // namespace

ExprId size_distances(Sema& sema, ExprId place, TypeId source) {
  Expr expr = sema[place];
  const auto give = [&](auto& declared) {
    if (!declared.builtin || !sema.types.is_unsized_array(expr.type)) return place;
    if (sema.types.is_unsized_array(declared.type)) {
      const uint32_t offered = sema.types[source].is_array() ? sema.types.part_count(source).value_or(1) : 1;
      const uint32_t length = std::max(declared.implied_length, offered);
      sema.report(Diag::DistancesSized, expr.range, {declared.name, length});
      declared.type = sema.types.array(sema.types[declared.type].element, Extent::literal(length));
    }
    expr.type = declared.type;
    return sema.program.exprs.add(expr);
  };
  if (expr.kind == ExprKind::Variable) return give(sema.program.variables[expr.variable()]);
  if (expr.kind != ExprKind::Member) return place;
  return give(sema.types.edit_struct(sema[sema.program.operand(expr, 0)].type).members[expr.payload]);
}

void check_distances(Sema& sema) {
  Distances loose;
  for (const Variable& variable : sema.program.variables)
    loose.add(sema, variable.builtin, variable.type, variable.range);
  for (const VariableId id : sema.declared.builtin_blocks) {
    if (!id) continue;
    Distances distances;
    for (const Member& member : sema.types.struct_of(sema.types.innermost(sema.program.variables[id].type)).members) {
      // One that is only listed does not count against the other.
      Distances alone;
      (member.is_used ? distances : alone).add(sema, member.builtin, member.type, member.range);
    }
  }
}

}  // namespace glslx
