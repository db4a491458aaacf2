#include "glslang-ext/matrix/call.h"

#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

/// The first parameter of `function` that is not as wanted, or its parameter count if all are.
uint32_t first_mismatch(const Sema& sema, const Function& function, List<TypeId> wanted) {
  uint32_t index = 0;
  for (; index < function.parameter_count && index < wanted.size(); ++index) {
    const TypeId type = sema.program.variables[function.parameter(index)].type;
    if (type == kErrorType) continue;
    if (wanted[index] == kErrorType ? !sema.types[type].is_reference() : type != wanted[index]) break;
  }
  return index;
}

std::string describe_parameters(const Sema& sema, List<TypeId> types) {
  std::string text;
  for (const TypeId type : types) {
    text.append(text.empty() ? "" : ", ").append(type == kErrorType ? "a buffer reference" : print(sema.program, type));
  }
  return text;
}

}  // namespace

bool MatrixCall::expect_count(uint32_t minimum, uint32_t maximum, std::string_view parameters) {
  if (size() >= minimum && size() <= maximum) return true;
  sema.report(Diag::MatrixArgumentCount, range, {row().name, parameters, size()});
  return false;
}

void MatrixCall::reject(uint32_t index, std::string_view wanted) {
  if (operands[index] == kErrorExpr) return;
  operands[index] = sema.report(Diag::BadMatrixArgument, range_of(index), {index + 1, row().name, wanted, type(index)});
}

void MatrixCall::take_matrix(uint32_t index, Access access) {
  if (!sema.types[type(index)].is_coop_matrix() || matrix(index).dialect != dialect()) {
    return reject(index, dialect() == MatrixDialect::Khr ? "a coopmat" : "an fcoopmatNV, icoopmatNV or ucoopmatNV");
  }
  take_as(index, access);
}

void MatrixCall::take_as(uint32_t index, Access access) {
  if (access == Access::Read) {
    operands[index] = load(sema, operands[index]);
  } else if (!check_writable(sema, operands[index])) {
    operands[index] = kErrorExpr;
  }
}

void MatrixCall::take_value(uint32_t index, TypeId wanted, std::string_view role) {
  operands[index] = coerce(sema, operands[index], wanted, role);
}

void MatrixCall::take_static(uint32_t index, TypeId wanted, std::string_view role) {
  take_value(index, wanted == kIntType && type(index) == kUintType ? kUintType : wanted, role);
  if (operands[index] == kErrorExpr || sema[operands[index]].is_static()) return;
  operands[index] = sema.report(Diag::NotConstant, range_of(index), {role});
}

void MatrixCall::take_kind(uint32_t index, TypeKind kind, std::string_view wanted) {
  if (sema.types[type(index)].kind != kind) return reject(index, wanted);
  operands[index] = load(sema, operands[index]);
}

void MatrixCall::take_memory(uint32_t index, Access access, bool may_be_shared) {
  const Type offset = sema.types[type(index + 1)];
  const bool is_wide = offset.is_integer_scalar() && bits_of(offset.scalar) == 64;
  if (is_wide && !sema.require(Feature::Indexing64Bit, range_of(index + 1), "a 64-bit offset"))
    operands[index + 1] = kErrorExpr;
  take_value(index + 1, is_wide ? kUint64Type : kUintType, "the element offset");

  const ExprId array = operands[index];
  if (!sema.types[type(index)].is_array() || sema.types.is_block(type(index))) return reject(index, "an array");
  const Storage storage = sema[array].is_place() ? sema.program.locate(array).storage : Storage::Local;
  if (!is_buffer(storage) && (storage != Storage::Shared || !may_be_shared)) {
    operands[index] = sema.report(Diag::MatrixMemoryStorage, range_of(index),
                                  {row().name, may_be_shared ? "buffer or shared" : "buffer", range_of(index)});
    sema.note_declaration(array);
  } else if (!(access == Access::Read ? check_readable(sema, array)
                                      : check_writable(sema, array, Write::Cooperative))) {
    operands[index] = kErrorExpr;
  }
}

bool MatrixCall::expect_use(uint32_t index, MatrixUse use, std::string_view role) {
  if (may_have_use(matrix(index), use)) return true;
  sema.report(Diag::WrongMatrixUse, range_of(index),
              {role, row().name, print_use(sema.program, extent_of(use)), print_use(sema.program, matrix(index).use)});
  sema.note_declaration(operands[index]);
  return false;
}

TypeId MatrixCall::take_callback(uint32_t index, List<TypeId> parameters) {
  Expr name = sema[operands[index]];
  if (name.kind != ExprKind::FunctionName) {
    reject(index, "the name of a function");
    return kErrorType;
  }
  const auto fits = [&](FunctionId id) {
    const Function& function = sema.program.functions[id];
    return !function.instruction && function.parameter_count == parameters.size() &&
           first_mismatch(sema, function, parameters) == parameters.size();
  };
  FunctionId id = name.function();
  while (id && !fits(id)) id = sema.program.functions[id].next_overload;
  const Function& function = sema.program.functions[id ? id : name.function()];
  if (!id) {
    operands[index] =
        sema.report(Diag::CallbackParameters, name.range,
                    {row().name, describe_parameters(sema, parameters), print_signature(sema.program, function)});
    sema.note(Diag::DeclaredHere, function.range, {function.name});
    return kErrorType;
  }
  for (uint32_t i = 0; i < function.parameter_count; ++i) {
    const Variable& parameter = sema.program.variables[function.parameter(i)];
    if (parameter.is_const) continue;
    operands[index] = sema.report(Diag::CallbackNotConst, name.range, {row().name});
    sema.note(Diag::DeclaredHere, parameter.range, {parameter.name});
    return kErrorType;
  }
  note_call(sema, id, name.range);
  sema.deferred.callbacks.push_back({id, name.range});
  name.payload = id.index;
  operands[index] = make_expr(sema, name);
  return function.result;
}

void MatrixCall::expect_callback_result(uint32_t index, TypeId wanted) {
  if (operands[index] == kErrorExpr) return;
  const Function& function = sema.program.functions[sema[operands[index]].function()];
  if (function.result == wanted || function.result == kErrorType) return;
  operands[index] = sema.report(Diag::CallbackResult, range_of(index), {function.name, wanted, function.result});
  sema.note(Diag::DeclaredHere, function.range, {function.name});
}

ExprId MatrixCall::finish(TypeId result) { return make_builtin_call(sema, function_, result, operands, range); }

}  // namespace glslx
