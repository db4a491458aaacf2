#include "glslang-ext/sema/statement.h"

#include <algorithm>
#include <array>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/function.h"
#include "glslang-ext/sema/read_write.h"
#include "glslang-ext/sema/static_value.h"

namespace glslx {
namespace {

struct HintName {
  char name[28];
  Hint hint;
  Feature feature = Feature::Attributes;  ///< What its count needs.
  uint8_t least_count = 0;
  bool is_count_optional = false;  ///< It is then zero.
};

constexpr HintName kHintNames[] = {
    {"unroll", Hint::Unroll},
    {"dont_unroll", Hint::DontUnroll},
    {"loop", Hint::DontUnroll},
    {"dependency_infinite", Hint::DependencyInfinite},
    {"dependency_length", Hint::DependencyLength, Feature::Attributes, 1},
    {"min_iterations", Hint::MinIterations, Feature::Attributes2},
    {"max_iterations", Hint::MaxIterations, Feature::Attributes2},
    {"iteration_multiple", Hint::IterationMultiple, Feature::Attributes2, 1},
    {"peel_count", Hint::PeelCount, Feature::Attributes2},
    {"partial_count", Hint::PartialCount, Feature::Attributes2},
    // Zero stands for all the queues that the device has.
    {"multiple_wait_queuesQCOM", Hint::MultipleWaitQueuesQCOM, Feature::WaitQueues, 1, true},
    {"flatten", Hint::Flatten},
    {"dont_flatten", Hint::DontFlatten},
    {"branch", Hint::DontFlatten},
};

/// The hints that SPIR-V does not allow beside `hint`. The later one wins.
Hints rivals_of(Hint hint) {
  switch (hint) {
    case Hint::Unroll:
    case Hint::PeelCount:
    case Hint::PartialCount: return Hint::DontUnroll;
    case Hint::DontUnroll: return {Hint::Unroll, Hint::PeelCount, Hint::PartialCount};
    case Hint::DependencyInfinite: return Hint::DependencyLength;
    case Hint::DependencyLength: return Hint::DependencyInfinite;
    case Hint::Flatten: return Hint::DontFlatten;
    case Hint::DontFlatten: return Hint::Flatten;
    default: return {};
  }
}

void ignore_attribute(Sema& sema, const Attribute& attribute) {
  sema.report(Diag::IgnoredAttribute, attribute.range, {attribute.range});
}

std::optional<uint32_t> hint_count(Sema& sema, const Attribute& attribute, const HintName& row) {
  if (row.feature != Feature::Attributes && !sema.has(row.feature) &&
      !sema.tolerate(Diag::NeedsExtension, attribute.range,
                     {"'" + std::string(row.name) + "'", name_of(gate_of(row.feature).extensions()[0])}))
    return std::nullopt;
  if (!attribute.argument) return 0;
  if (!require_integer_constant(sema, attribute.argument, "this count")) return std::nullopt;
  const std::optional<Extent> count = to_extent(sema, attribute.argument, row.least_count, "this count");
  return count ? count->as_literal() : std::nullopt;
}

}  // namespace

StmtId make_stmt(Sema& sema, Stmt stmt, List<StmtId> children) {
  stmt.children = sema.program.stmt_lists.add(children);
  return sema.program.stmts.add(stmt);
}

ExprId discarded(Sema& sema, ExprId expr) {
  if (sema[expr].type == kStringType) return unused_string(sema, expr);
  return sema[expr].is_place() || sema[expr].type == kVoidType ? expr : load(sema, expr);
}

StmtId expression_statement(Sema& sema, ExprId expr) {
  expr = discarded(sema, expr);
  return make_stmt(sema, {.kind = StmtKind::Evaluate, .range = sema[expr].range, .expr = expr});
}

StmtId return_statement(Sema& sema, ExprId value, SourceRange range) {
  const Function& function = sema.program.functions[sema.function.id];
  sema.function.has_returned_value = true;
  if (function.result == kVoidType) {
    if (value && value != kErrorExpr) sema.report(Diag::ReturnValueInVoid, range, {function.name});
  } else if (value) {
    value = coerce(sema, value, function.result, "the returned value");
    if (function.is_precise) sema.deferred.precise_returns.push_back(value);
  } else if (function.result != kErrorType) {
    sema.report(Diag::ReturnWithoutValue, range, {function.name, function.result});
  }
  return make_stmt(sema, {.kind = StmtKind::Return, .range = range, .expr = value});
}

StmtId jump_statement(Sema& sema, StmtKind kind, SourceRange range) {
  const bool is_break = kind == StmtKind::Break;
  if (!sema.function.is_in_loop() && (!is_break || !sema.function.is_in_switch())) {
    sema.report(Diag::StrayJump, range, {is_break ? "break" : "continue", is_break ? "a loop or a switch" : "a loop"});
  }
  return make_stmt(sema, {.kind = kind, .range = range});
}

StmtId discard_statement(Sema& sema, StmtKind kind, SourceRange range) {
  const bool is_about_hit = kind == StmtKind::IgnoreIntersection || kind == StmtKind::TerminateRay;
  const Stage stage = is_about_hit ? Stage::AnyHit : Stage::Fragment;
  if (sema.stage() != stage) sema.report_wrong_stage(range, range, stage);
  return make_stmt(sema, {.kind = kind, .range = range});
}

ExprId condition(Sema& sema, ExprId expr) { return coerce(sema, expr, kBoolType, "the condition"); }

ExprId switch_selector(Sema& sema, ExprId expr) {
  const ExprId value = load(sema, expr);
  const Type type = sema.type_of(value);
  if (value == kErrorExpr) return kErrorExpr;
  if (!type.is_integer_scalar())
    return sema.report(Diag::NotAnInteger, sema[value].range, {"the selector of a switch", sema[value].type});
  return bits_of(type.scalar) < 32 ? convert_components(sema, value, Scalar::Int32) : value;
}

StmtId case_label(Sema& sema, ExprId selector, ExprId value, SourceRange range) {
  if (value && (!require_integer_constant(sema, value, "a case label") || selector == kErrorExpr)) {
    value = kErrorExpr;
  } else if (value) {
    // int and uint compare by their bits, whichever of the two is converted.
    const Scalar scalar = sema.type_of(selector).scalar;
    const Scalar given = sema.type_of(value).scalar;
    const bool is_comparable =
        bits_of(given) == bits_of(scalar) && (bits_of(given) == 32 || common_scalar(sema, given, scalar));
    if (is_comparable && !common_scalar(sema, given, scalar))
      sema.report(Diag::LabelSignedness, sema[value].range, {scalar_type(given), scalar_type(scalar)});
    value = is_comparable ? convert_components(sema, value, scalar)
                          : coerce(sema, value, scalar_type(scalar), "a case label");
  }
  return make_stmt(sema, {.kind = StmtKind::Case, .range = range, .expr = value});
}

StmtId switch_statement(Sema& sema, const Stmt& head, List<StmtId> body) {
  if (!body.empty() && sema.program.stmts[body[0]].kind != StmtKind::Case) {
    sema.report(Diag::StatementBeforeLabel, sema.program.stmts[body[0]].range);
  }
  std::unordered_map<uint32_t, SourceRange> seen;
  for (const StmtId id : body) {
    const Stmt& label = sema.program.stmts[id];
    if (label.kind != StmtKind::Case || label.expr == kErrorExpr) continue;
    const ConstantId value = label.expr ? sema[label.expr].constant() : ConstantId();
    if (const auto [earlier, is_new] = seen.emplace(value.index, label.range); !is_new) {
      sema.report(Diag::DuplicateLabel, label.range);
      sema.note(Diag::EarlierUse, earlier->second);
    }
  }
  if (seen.size() > limits::kSwitchCases) sema.report(Diag::TooManyCases, head.range, {limits::kSwitchCases});
  return make_stmt(sema, head, body);
}

void apply_attributes(Sema& sema, Stmt& stmt, List<Attribute> attributes) {
  if (attributes.empty() || !sema.require(Feature::Attributes, attributes[0].range, "[[...]]")) return;
  const bool is_loop = stmt.kind == StmtKind::While || stmt.kind == StmtKind::DoWhile;
  std::array<uint32_t, static_cast<size_t>(Hint::Count)> counts{};
  for (const Attribute& attribute : attributes) {
    const HintName* row = std::ranges::find_if(
        kHintNames, [&](const HintName& one) { return sema.program.names[attribute.name] == one.name; });
    if (row == std::end(kHintNames) || info(row->hint).is_for_loop != is_loop ||
        (info(row->hint).takes_count != static_cast<bool>(attribute.argument) && !row->is_count_optional)) {
      ignore_attribute(sema, attribute);
      continue;
    }
    if (info(row->hint).takes_count)
      counts[static_cast<size_t>(row->hint)] = hint_count(sema, attribute, *row).value_or(1);
    stmt.hints.remove(rivals_of(row->hint));
    stmt.hints.add(row->hint);
  }
  if (is_loop) stmt.hint_counts = sema.program.hint_counts.add(counts);
}

void apply_function_attributes(Sema& sema, List<Attribute> attributes, Inlining& inlining) {
  for (const Attribute& attribute : attributes) {
    const std::string_view name = sema.program.names[attribute.name];
    if (name == "inline" || name == "noinline") {
      const Inlining wish = name == "inline" ? Inlining::Always : Inlining::Never;
      if (sema.require(Feature::FunctionControl, attribute.range, name))
        add_inlining(sema, inlining, wish, attribute.range);
    } else if (name == "maximally_reconverges") {
      if (sema.require(Feature::MaximalReconvergence, attribute.range, name))
        sema.program.entry_point.modes.add(EntryMode::MaximalReconvergence);
    } else if (name == "subgroup_uniform_control_flow") {
      if (sema.require(Feature::SubgroupUniformControlFlow, attribute.range, name))
        sema.program.entry_point.modes.add(EntryMode::SubgroupUniformControlFlow);
    } else {
      ignore_attribute(sema, attribute);
    }
  }
}

}  // namespace glslx
