#include "glslang-ext/sema/function.h"

#include "glslang-ext/base/limits.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/raster_calls.h"
#include "glslang-ext/sema/ray_types.h"

namespace glslx {
namespace {

FunctionId find_same_signature(const Sema& sema, FunctionId overload, List<Variable> parameters) {
  for (; overload; overload = sema.program.functions[overload].next_overload) {
    const Function& other = sema.program.functions[overload];
    bool is_same = other.parameter_count == parameters.size();
    for (uint32_t i = 0; is_same && i < parameters.size(); ++i) {
      is_same =
          parameters[i].type != kErrorType && sema.program.variables[other.parameter(i)].type == parameters[i].type;
    }
    if (is_same) return overload;
  }
  return {};
}

/// How a second declaration contradicts the first, or nothing.
std::string_view contradiction(const Sema& sema, const Function& first, TypeId result, List<Variable> parameters,
                               bool is_definition) {
  if (first.result != result && result != kErrorType && first.result != kErrorType) return "with another return type";
  if (is_definition && (first.body || first.instruction)) return "and defined";
  for (uint32_t i = 0; i < parameters.size(); ++i) {
    const Variable& earlier = sema.program.variables[first.parameter(i)];
    if (earlier.direction != parameters[i].direction || earlier.is_const != parameters[i].is_const)
      return "with other parameter qualifiers";
    if (sema.program.version.is_es && earlier.precision != parameters[i].precision) return "with other precisions";
  }
  return {};
}

void check_header(Sema& sema, const Qualifiers& qualifiers, Declarator& result, List<Variable> parameters,
                  bool is_definition) {
  const QualifierSet allowed = kValueQualifiers | memory_qualifiers_for(sema.types, result.type);
  qualifiers.allow_only(sema, is_definition ? allowed : allowed | Qualifier::Instruction, "this function",
                        kInertQualifiers - kMemoryQualifiers);
  if (result.type != kVoidType && !check_object_type(sema, result, false)) result.type = kErrorType;
  if (sema.types[result.type].contains.has(Contains::Opaque) && !qualifiers.has(Qualifier::Instruction))
    check_opaque_result(sema, result);
  if (sema.types[result.type].contains.has(Contains::HandleSlot))
    sema.report(Diag::OpaqueVariable, result.range, {std::exchange(result.type, kErrorType)});
  sema.require_arithmetic(result.type, result.range);
  if (parameters.size() > limits::kParameters) {
    sema.report(Diag::TooManyParameters, result.range, {limits::kParameters});
  }
  for (const Variable& parameter : parameters) {
    if (parameter.is_literal && !qualifiers.has(Qualifier::Instruction)) {
      sema.report(Diag::IntrinsicParameter, parameter.range);
    }
  }
  if (sema.program.names[result.name] == sema.options.entry_function &&
      (!parameters.empty() || (result.type != kVoidType && result.type != kErrorType))) {
    sema.report(Diag::BadMain, result.range, {result.name});
  }
  if (sema.program.version.is_es && !sema.scopes.is_global()) sema.report(Diag::EsLocalPrototype, result.range);
}

/// The function that an earlier prototype made, or a new one.
FunctionId find_or_add(Sema& sema, const Declarator& result, List<Variable> parameters, bool is_definition) {
  const Symbol symbol = sema.scopes.find(result.name);
  const FunctionId latest = symbol.kind == SymbolKind::Function ? symbol.function() : FunctionId();
  if (const FunctionId earlier = find_same_signature(sema, latest, parameters)) {
    const Function& first = sema.program.functions[earlier];
    const std::string_view fault = contradiction(sema, first, result.type, parameters, is_definition);
    if (fault.empty()) return earlier;
    sema.report(Diag::ConflictingFunction, result.range, {result.name, fault});
    sema.note(Diag::DeclaredHere, first.range, {first.name});
    sema.mark_reported(result.name);
    // The body is still checked, as a function that nothing can call.
    return sema.program.functions.add({});
  }

  const FunctionId id = sema.program.functions.add({.next_overload = latest});
  const Symbol added{.kind = SymbolKind::Function, .index = id.index, .range = result.range};
  if (latest) {
    sema.scopes.bind_global(result.name, added);
  } else if (sema.scopes.is_global()) {
    sema.declare(result.name, added);
  } else if (symbol) {
    sema.report(Diag::Redefinition, result.range, {result.name});
  } else {
    // A prototype inside a function names the global that is defined later.
    sema.scopes.bind_global(result.name, added);
  }
  return id;
}

}  // namespace

Variable make_parameter(Sema& sema, const Qualifiers& qualifiers, Declarator declarator) {
  if (!check_object_type(sema, declarator, false)) declarator.type = kErrorType;
  const bool is_written_back = qualifiers.has(Qualifier::Out) || qualifiers.has(Qualifier::InOut);
  // On a copy of the argument, memory qualifiers are allowed, and mean something only for references in it.
  const bool is_copy = memory_qualifiers_for(sema.types, declarator.type).empty();
  QualifierSet allowed =
      kValueQualifiers | (is_copy ? kMemoryQualifiers : memory_qualifiers_for(sema.types, declarator.type));
  allowed.add({Qualifier::In, Qualifier::ByReference, Qualifier::Literal});
  if (!sema.types[declarator.type].contains.has_any({Contains::Opaque, Contains::HandleSlot}))
    allowed.add({Qualifier::Out, Qualifier::InOut});
  if (!is_written_back) allowed.add(Qualifier::Const);
  qualifiers.allow_only(sema, allowed, "this parameter", Qualifier::ConstantId);
  sema.require_arithmetic(declarator.type, declarator.range);
  if (sema.types[declarator.type].contains.has(Contains::Opaque) &&
      sema.types[sema.types.innermost(declarator.type)].is_struct() && !sema.has(Feature::HeapBlocks)) {
    // Outside a heap no variable can have this type, so the entry point cannot reach the function.
    sema.tolerate(Diag::OpaqueInStruct, declarator.range);
  }

  const bool is_read = qualifiers.has(Qualifier::In) || qualifiers.has(Qualifier::InOut);
  return {.name = declarator.name,
          .type = declarator.type,
          .range = declarator.range,
          .storage = Storage::Parameter,
          .direction = !is_written_back ? Direction::In
                       : is_read        ? Direction::InOut
                                        : Direction::Out,
          .precision = declared_precision(sema, qualifiers, declarator.type, declarator.range),
          .memory = is_copy ? MemoryQualifiers() : qualifiers.memory(),
          .pointee_memory = qualifiers.pointee_memory(sema.types[declarator.type]),
          .is_const = qualifiers.has(Qualifier::Const),
          .is_precise = qualifiers.has(Qualifier::Precise),
          .is_nonuniform = qualifiers.has(Qualifier::NonUniform),
          .needs_address = is_written_back || sema.types[declarator.type].contains.has(Contains::Opaque),
          .is_by_reference = qualifiers.has(Qualifier::ByReference),
          .is_literal = qualifiers.has(Qualifier::Literal),
          .decorations = qualifiers.decorations(sema.program)};
}

void add_inlining(Sema& sema, Inlining& so_far, Inlining wish, SourceRange range) {
  if (wish == Inlining::Unspecified) return;
  if (so_far != Inlining::Unspecified && so_far != wish)
    sema.report(Diag::ConflictingQualifiers, range, {"inline", "noinline"});
  so_far = wish;
}

void declare_function(Sema& sema, const Qualifiers& qualifiers, Declarator result, List<Variable> parameters,
                      bool is_definition, Inlining inlining) {
  check_header(sema, qualifiers, result, parameters, is_definition);
  const FunctionId id = find_or_add(sema, result, parameters, is_definition);
  Function& function = sema.program.functions[id];
  add_inlining(sema, function.inlining, inlining, result.range);
  if (function.name && !is_definition) return;
  const VariableId prototype = function.first_parameter;

  function.name = result.name;
  function.result = result.type;
  function.precision = declared_precision(sema, qualifiers, result.type, result.range);
  function.result_memory.add(qualifiers.pointee_memory(sema.types[result.type]));
  function.is_precise |= qualifiers.has(Qualifier::Precise);
  function.is_nonuniform |= qualifiers.has(Qualifier::NonUniform);
  function.range = result.range;
  function.instruction = qualifiers.intrinsic(Qualifier::Instruction);
  function.decorations = qualifiers.decorations(sema.program);
  function.first_parameter = VariableId(sema.program.variables.size());
  function.parameter_count = static_cast<uint32_t>(parameters.size());
  for (Variable parameter : parameters) {
    // What a `spirv_type` stands for may have no value, as a ray query has none.
    if (!function.instruction && sema.types[parameter.type].contains.has(Contains::Intrinsic))
      parameter.is_by_reference = true;
    if (parameter.is_by_reference || parameter.decorations.count != 0) parameter.needs_address = true;
    // Calls that came before the definition were checked against the prototype.
    if (prototype) {
      const Variable& earlier =
          sema.program
              .variables[VariableId(prototype.index + sema.program.variables.size() - function.first_parameter.index)];
      parameter.pointee_memory.add(earlier.pointee_memory);
      parameter.is_nonuniform |= earlier.is_nonuniform;
    }
    sema.program.variables.add(parameter);
  }
  if (!is_definition) return;

  if (sema.program.names[result.name] == sema.options.entry_function) sema.program.entry_point.function = id;
  sema.function.id = id;
  sema.open_scope();
  for (uint32_t i = 0; i < parameters.size(); ++i) {
    sema.declare(parameters[i].name,
                 {.kind = SymbolKind::Variable, .index = function.parameter(i).index, .range = parameters[i].range});
  }
}

void finish_function(Sema& sema, StmtId body, bool is_whole) {
  Function& function = sema.program.functions[sema.function.id];
  function.body = body;
  sema.close_scope();
  report_early_reads(sema);
  check_interlock_is_ended(sema);
  if (is_whole && function.result != kVoidType && function.result != kErrorType && !sema.function.has_returned_value) {
    sema.report(Diag::NoReturn, function.range, {function.name, function.result});
  }
  sema.function = {};
}

}  // namespace glslx
