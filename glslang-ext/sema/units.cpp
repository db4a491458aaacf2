#include "glslang-ext/sema/units.h"
#include "glslang-ext/tree/interface.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace glslx {
namespace {

/// An array without a length takes that of its twin.
bool are_linkable(const Types& types, TypeId a, TypeId b) {
  const bool is_open = types.is_unsized_array(a) || types.is_unsized_array(b);
  return a == b || (is_open && types[a].is_array() && types[b].is_array() && types[a].element == types[b].element);
}

bool are_same_members(const Types& types, const std::vector<Member>& first, const std::vector<Member>& second) {
  const auto key = [](const Member& member) {
    return std::tuple(member.name, member.memory, member.majorness, member.offset, member.align, member.descriptor_size,
                      member.format, member.slot, member.handle);
  };
  return std::ranges::equal(first, second, [&](const Member& a, const Member& b) {
    return key(a) == key(b) && are_linkable(types, a.type, b.type);
  });
}

/// What one unit asks of a member's arithmetic holds in all.
void merge_precision(Types& types, TypeId kept, const std::vector<Member>& others) {
  Struct type = types.struct_of(kept);
  for (size_t i = 0; i < others.size(); ++i) {
    type.members[i].precision = std::max(type.members[i].precision, others[i].precision);
    type.members[i].is_precise |= others[i].is_precise;
  }
  types.define_struct(kept, std::move(type));
}

void report_mismatch(Sema& sema, NameId name, SourceRange range, SourceRange earlier, std::string_view what) {
  sema.report(Diag::UnitsDisagree, range, {name, what});
  sema.note(Diag::DeclaredHere, earlier, {name});
}

bool check_linked_members(Sema& sema, const Struct& earlier, const std::vector<Member>& members, SourceRange range) {
  if (are_same_members(sema.types, earlier.members, members)) return true;
  report_mismatch(sema, earlier.name, range, earlier.range, "list or qualifier of members");
  return false;
}

bool has_same_parameters(const Program& program, const Function& a, const Function& b, auto Variable::*field) {
  for (uint32_t i = 0; i < a.parameter_count; ++i) {
    if (program.variables[a.parameter(i)].*field != program.variables[b.parameter(i)].*field) return false;
  }
  return true;
}

class Linker {
 public:
  explicit Linker(Sema& sema) : sema_(sema), program_(sema.program), types_(sema.types) {}

  void run() {
    link_functions();
    link_globals();
    link_initializers();
    for (uint32_t index = 0; index < program_.exprs.size(); ++index) {
      Expr& expr = program_.exprs[ExprId(index)];
      if (expr.kind == ExprKind::Variable) expr.payload = linked(expr.variable()).index;
      if (expr.kind == ExprKind::Call || expr.kind == ExprKind::FunctionName)
        expr.payload = linked(expr.function()).index;
    }
    for (uint32_t index = 0; index < program_.functions.size(); ++index)
      redirect(program_.functions[FunctionId(index)].calls);
    redirect(sema_.deferred.callbacks);
    redirect(sema_.deferred.initializer_calls);
  }

 private:
  VariableId linked(VariableId id) const { return variables_.get(id) ? variables_.get(id) : id; }
  FunctionId linked(FunctionId id) const { return functions_.get(id) ? functions_.get(id) : id; }
  void redirect(std::vector<Call>& calls) const {
    for (Call& call : calls) call.callee = linked(call.callee);
  }

  FunctionId find_definition(const Function& wanted) const {
    for (auto [entry, end] = definitions_.equal_range(wanted.name.index); entry != end; ++entry) {
      const Function& defined = program_.functions[entry->second];
      if (defined.parameter_count == wanted.parameter_count &&
          has_same_parameters(program_, defined, wanted, &Variable::type))
        return entry->second;
    }
    return {};
  }

  void link_functions() {
    for (FunctionId id(0); id.index < program_.functions.size(); ++id.index) {
      const Function& function = program_.functions[id];
      if (!function.body) continue;
      if (const FunctionId earlier = find_definition(function)) {
        sema_.report(Diag::ConflictingFunction, function.range, {function.name, "and defined"});
        sema_.note(Diag::DeclaredHere, program_.functions[earlier].range, {function.name});
      }
      definitions_.emplace(function.name.index, id);
    }
    for (FunctionId id(0); id.index < program_.functions.size(); ++id.index) {
      const Function& prototype = program_.functions[id];
      if (prototype.body || prototype.instruction || !(functions_[id] = find_definition(prototype))) continue;
      const Function& defined = program_.functions[functions_[id]];
      if (defined.result != prototype.result) {
        report_mismatch(sema_, prototype.name, prototype.range, defined.range, "return type");
      } else if (!has_same_parameters(program_, defined, prototype, &Variable::direction) ||
                 !has_same_parameters(program_, defined, prototype, &Variable::is_by_reference)) {
        report_mismatch(sema_, prototype.name, prototype.range, defined.range, "parameter qualifier");
      }
    }
  }

  /// Blocks go by the name of the block, within their storage.
  void link_globals() {
    std::map<std::pair<uint32_t, Storage>, VariableId> known;
    VariableId push_constants;
    std::erase_if(program_.globals, [&](VariableId id) {
      const Variable& variable = program_.variables[id];
      const bool is_block = types_.is_block(variable.type);
      const NameId name = is_block ? types_.struct_of(types_.innermost(variable.type)).name : variable.name;
      const auto [earlier, is_new] =
          known.emplace(std::pair(name.index, is_block ? variable.storage : Storage::Local), id);
      if (!is_new) {
        merge(name, program_.variables[variables_[id] = earlier->second], variable);
      } else if (variable.storage == Storage::PushConstant && is_block &&
                 !types_.struct_of(types_.innermost(variable.type)).is_banked() && std::exchange(push_constants, id)) {
        sema_.report(Diag::SecondPushConstantBlock, variable.range);
      }
      return !is_new;
    });
  }

  bool have_same_shape(TypeId a, TypeId b) const {
    if (!types_.is_block(a)) return are_linkable(types_, a, b);
    for (; types_[a].is_array() && types_[b].is_array(); a = types_[a].element, b = types_[b].element) {
      if (types_.length(a) != types_.length(b) && !types_.is_unsized_array(a) && !types_.is_unsized_array(b))
        return false;
    }
    return !types_[a].is_array() && !types_[b].is_array();
  }

  /// The variables that they read were declared before their blocks, and so are linked by now.
  bool are_same_offsets(ExprId first, ExprId second) const {
    if (!first || !second) return first == second;
    const auto key = [&](const Expr& expr) {
      const uint32_t payload = expr.kind == ExprKind::Variable ? linked(expr.variable()).index : expr.payload;
      return std::tuple(expr.kind, expr.operation, payload, expr.operands.count);
    };
    for (SmallVector<ExprId> a{first}, b{second}; !a.empty();) {
      const Expr& left = program_.exprs[a.back()];
      const Expr& right = program_.exprs[b.back()];
      if (key(left) != key(right)) return false;
      a.pop_back();
      b.pop_back();
      a.append(program_.operands(left));
      b.append(program_.operands(right));
    }
    return true;
  }

  std::string_view disagreement(const Variable& a, const Variable& b) const {
    if (a.storage != b.storage || a.is_const != b.is_const) return "storage qualifier";
    if (!have_same_shape(a.type, b.type)) return "type";
    if (a.heap_stride != b.heap_stride || !are_same_offsets(a.heap_offset, b.heap_offset))
      return "place in a descriptor heap";
    if (a.set.value_or(0) != b.set.value_or(0)) return "set";
    if (a.binding && b.binding && a.binding != b.binding) return "binding";
    Slot slot = b.slot;
    if (slot.location == Slot::kNone || a.slot.location == Slot::kNone) slot.location = a.slot.location;
    // A stride belongs to its buffer, and a buffer matters only to what is captured.
    slot.xfb_stride = a.slot.xfb_stride;
    if (!is_captured(types_, a)) slot.xfb_buffer = a.slot.xfb_buffer;
    if (a.slot != slot || a.format != b.format) return "layout or interpolation";
    if (types_.is_block(a.type)) {
      const Struct& first = types_.struct_of(types_.innermost(a.type));
      const Struct& second = types_.struct_of(types_.innermost(b.type));
      if (first.packing != second.packing) return "packing";
      if (first.place_in_bank() != second.place_in_bank()) return "bank or member_offset";
    }
    return a.memory != b.memory ? "memory qualifier" : "";
  }

  /// `kept` and `other` are the types of one variable or member. False if an index does not fit the length.
  bool merge_length(TypeId& kept, uint32_t& implied_length, TypeId other, uint32_t other_implied_length) {
    implied_length = std::max(implied_length, other_implied_length);
    if (types_.is_unsized_array(kept)) kept = types_.array(types_[kept].element, types_.length(other));
    return !types_[kept].is_array() || types_.part_count(kept).value_or(UINT32_MAX) >= implied_length;
  }

  void merge(NameId name, Variable& kept, const Variable& other) {
    if (const std::string_view what = disagreement(kept, other); !what.empty())
      return report_mismatch(sema_, name, other.range, kept.range, what);
    bool fits = merge_length(kept.type, kept.implied_length, other.type, other.implied_length);
    if (!kept.binding) kept.binding = other.binding;
    kept.slot.location = std::min(kept.slot.location, other.slot.location);
    kept.precision = std::max(kept.precision, other.precision);
    kept.is_used |= other.is_used;
    kept.is_precise |= other.is_precise;
    kept.is_nonuniform |= other.is_nonuniform;
    kept.is_null_initialized |= other.is_null_initialized;
    kept.is_indexed_at_run_time |= other.is_indexed_at_run_time;
    if (types_.is_block(kept.type)) {
      Struct& block = types_.edit_struct(types_.innermost(kept.type));
      const Struct& twin = types_.struct_of(types_.innermost(other.type));
      if (!check_linked_members(sema_, block, twin.members, twin.range)) return;
      block.broken_promises.add(twin.broken_promises);
      block.has_open_end |= twin.has_open_end;
      for (size_t i = 0; i < block.members.size(); ++i) {
        Member& member = block.members[i];
        member.is_used |= twin.members[i].is_used;
        if (block.may_be_run_time_sized(i) && member.type != twin.members[i].type) fits = false;
        fits &= merge_length(member.type, member.implied_length, twin.members[i].type, twin.members[i].implied_length);
      }
      // The later unit's expressions keep the type of its own block.
      merge_precision(types_, types_.innermost(kept.type), twin.members);
      merge_precision(types_, types_.innermost(other.type), block.members);
      program_.layouts.forget();
    }
    if (!fits) report_mismatch(sema_, name, other.range, kept.range, "array length");
  }

  /// Several units may initialize a global only with the same constant.
  void link_initializers() {
    SideTable<VariableId, StmtId> first;
    std::erase_if(program_.global_initializers, [&](StmtId id) {
      Stmt& stmt = program_.stmts[id];
      stmt.variable = linked(stmt.variable);
      StmtId& earlier = first[stmt.variable];
      if (!earlier) earlier = id;
      if (earlier == id) return false;
      const Expr a = program_[program_.stmts[earlier].expr];
      const Expr b = program_[stmt.expr];
      if (!a.is_static() || a.kind != b.kind || a.payload != b.payload) {
        report_mismatch(sema_, program_.variables[stmt.variable].name, stmt.range, program_.stmts[earlier].range,
                        "initializer");
      }
      return true;
    });
    // A later unit's constant must be in place before an earlier unit's initializer reads it.
    std::stable_partition(program_.global_initializers.begin(), program_.global_initializers.end(),
                          [&](StmtId id) { return program_[program_.stmts[id].expr].is_constant(); });
  }

  Sema& sema_;
  Program& program_;
  Types& types_;
  std::multimap<uint32_t, FunctionId> definitions_;  ///< By name.
  SideTable<FunctionId, FunctionId> functions_;
  SideTable<VariableId, VariableId> variables_;
};

}  // namespace

void begin_next_unit(Sema& sema, LanguageVersion version, SourceRange range) {
  if (version.is_es || sema.program.version.is_es) sema.report(Diag::EsUnits, range);
  sema.declared.unit = {.first_variable = sema.program.variables.size(),
                        .first_type = sema.types.size(),
                        .first_spec_expr = sema.program.spec_exprs.size()};
  sema.forget_names(version);
}

TypeId join_linked_struct(Sema& sema, NameId name, const std::vector<Member>& members) {
  for (TypeId id(0); id.index < sema.declared.unit.first_type; ++id.index) {
    if (!sema.types[id].is_struct()) continue;
    const Struct& earlier = sema.types.struct_of(id);
    if (earlier.is_block() || earlier.name != name || !are_same_members(sema.types, earlier.members, members)) continue;
    merge_precision(sema.types, id, members);
    return id;
  }
  return {};
}

TypeId find_linked_reference(const Sema& sema, NameId name) {
  for (TypeId id(0); id.index < sema.declared.unit.first_type; ++id.index) {
    const Type type = sema.types[id];
    if (type.is_reference() && sema.types.struct_of(type.element).name == name) return type.element;
  }
  return {};
}

TypeId find_linked_buffer_type(const Sema& sema, NameId name, Storage storage) {
  for (TypeId id(0); id.index < sema.declared.unit.first_type; ++id.index) {
    if (!sema.types[id].is_buffer_descriptor()) continue;
    const TypeId block = sema.types.described_block(id);
    if (sema.types.struct_of(block).name == name && sema.types.struct_of(block).storage == storage) return block;
  }
  return {};
}

void check_linked_block(Sema& sema, const Struct& earlier, Packing packing, const std::vector<Member>& members,
                        SourceRange range) {
  if (check_linked_members(sema, earlier, members, range) && packing != earlier.packing)
    report_mismatch(sema, earlier.name, range, earlier.range, "packing");
}

SpecExprId find_linked_parameter(const Sema& sema, uint32_t constant_id, TypeId type) {
  for (SpecExprId id(0); id.index < sema.declared.unit.first_spec_expr; ++id.index) {
    const SpecExpr expr = sema.program.spec_exprs[id];
    if (expr.kind == SpecKind::Parameter && expr.payload == constant_id && expr.type == type) return id;
  }
  return {};
}

void link_units(Sema& sema) { Linker(sema).run(); }

}  // namespace glslx
