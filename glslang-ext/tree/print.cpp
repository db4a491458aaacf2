#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

constexpr int kPrintedDepth = 4;

std::string print_spec_expr(const Program& program, SpecExprId id, int depth) {
  const SpecExpr expr = program.spec_exprs[id];
  if (expr.name) return std::string(program.names[expr.name]);
  if (expr.kind == SpecKind::Constant && program.types[expr.type].is_integer_scalar()) {
    return std::to_string(program.constants[expr.default_value].as_signed());
  }
  if (expr.operation == Operation::MatrixLength) return "length()";
  if (expr.kind != SpecKind::Operation || depth == kPrintedDepth) return "...";

  const auto operand = [&](size_t index) {
    return print_spec_expr(program, program.spec_exprs.operands(id)[index], depth + 1);
  };
  const std::string spelling(spelling_of(expr.operation));
  if (is_binary(expr.operation)) return "(" + operand(0) + " " + spelling + " " + operand(1) + ")";
  switch (expr.operation) {
    case Operation::Select: return "(" + operand(0) + " ? " + operand(1) + " : " + operand(2) + ")";
    case Operation::Extract: return operand(0) + "[" + std::to_string(expr.payload) + "]";
    case Operation::Convert: return operand(0);
    default: return spelling.empty() ? "..." : spelling + operand(0);
  }
}

/// The name of a built-in constant for the value, if `suffixes` has one.
std::string print_named(const Program& program, Extent extent, std::string_view prefix,
                        List<std::string_view> suffixes) {
  const uint32_t value = extent.as_literal().value_or(UINT32_MAX);
  if (value >= suffixes.size() || suffixes[value].empty()) return print(program, extent);
  return std::string(prefix).append(suffixes[value]);
}

std::string print_basic(const Type& type) {
  if (type.is_scalar()) return info(type.scalar).name;
  std::string name = info(type.scalar).prefix;
  if (type.is_vector()) return name + "vec" + std::to_string(type.rows);
  name += "mat" + std::to_string(type.columns);
  return type.rows == type.columns ? name : name + "x" + std::to_string(type.rows);
}

std::string print_coop_matrix(const Program& program, const CoopMatrix& matrix) {
  const std::string shape =
      print_scope(program, matrix.scope) + ", " + print(program, matrix.rows) + ", " + print(program, matrix.columns);
  if (matrix.dialect == MatrixDialect::Khr) {
    return std::string("coopmat<") + info(matrix.component).name + ", " + shape + ", " +
           print_use(program, matrix.use) + ">";
  }
  const std::string prefix = is_float(matrix.component) ? "f" : is_signed(matrix.component) ? "i" : "u";
  return prefix + "coopmatNV<" + std::to_string(bits_of(matrix.component)) + ", " + shape + ">";
}

std::string print_tensor_layout(const Program& program, std::span<const Extent> parameters) {
  return "tensorLayoutNV<" + print(program, parameters[0]) + ", " +
         print_named(program, parameters[1], "gl_CooperativeMatrixClampMode",
                     {"UndefinedNV", "ConstantNV", "ClampToEdgeNV", "RepeatNV", "MirrorRepeatNV"}) +
         ">";
}

std::string print_tensor_view(const Program& program, std::span<const Extent> parameters) {
  std::string name = "tensorViewNV<" + print(program, parameters[0]) + ", " +
                     print_named(program, parameters[1], "", {"false", "true"});
  for (const Extent index : parameters.subspan(2)) name += ", " + print(program, index);
  return name + ">";
}

std::string print_array(const Program& program, TypeId type) {
  std::string name = print(program, program.types.innermost(type));
  for (; program.types[type].is_array(); type = program.types[type].element) {
    name += "[" + print(program, program.types.length(type)) + "]";
  }
  return name;
}

}  // namespace

std::string print(const Program& program, Extent extent) {
  if (extent.spec_expr()) return print_spec_expr(program, extent.spec_expr(), 0);
  const std::optional<uint32_t> value = extent.as_literal();
  return value ? std::to_string(*value) : "";
}

std::string print_scope(const Program& program, Extent scope) {
  return print_named(program, scope, "gl_Scope", {"", "Device", "Workgroup", "Subgroup", "Invocation", "QueueFamily"});
}

std::string print_use(const Program& program, Extent use) {
  return print_named(program, use, "gl_MatrixUse", {"A", "B", "Accumulator"});
}

std::string print(const Program& program, TypeId id) {
  const Types& types = program.types;
  switch (types[id].kind) {
    case TypeKind::Error: return "?";
    case TypeKind::Void: return "void";
    case TypeKind::String: return "string";
    case TypeKind::Function: return "function";
    case TypeKind::Scalar:
    case TypeKind::Vector:
    case TypeKind::Matrix: return print_basic(types[id]);
    case TypeKind::LongVector:
      return "vector<" + print(program, types[id].element) + ", " + print(program, types.length(id)) + ">";
    case TypeKind::Array: return print_array(program, id);
    case TypeKind::Struct:
      return types.struct_of(id).name ? std::string(program.names[types.struct_of(id).name]) : "struct";
    case TypeKind::Reference: return print(program, types[id].element);
    case TypeKind::BufferDescriptor: return print(program, types.described_block(id));
    case TypeKind::Opaque: return name_of(types.opaque_of(id));
    case TypeKind::CoopMatrix: return print_coop_matrix(program, types.coop_matrix_of(id));
    case TypeKind::CoopVector:
      return "coopvecNV<" + print(program, types[id].element) + ", " + print(program, types.length(id)) + ">";
    case TypeKind::StorageTensor:
      return "tensorARM<" + print(program, scalar_type(types[id].scalar)) + ", " +
             print(program, types.parameters(id)[0]) + ">";
    case TypeKind::Intrinsic:
      return "spirv_type(id = " + std::to_string(program.intrinsics[IntrinsicId(types[id].detail)].number) + ")";
    case TypeKind::TensorLayout: return print_tensor_layout(program, types.parameters(id));
    case TypeKind::TensorView: return print_tensor_view(program, types.parameters(id));
  }
  return {};
}

std::string print_signature(const Program& program, TypeId result, std::string_view name,
                            List<FormalParameter> parameters) {
  std::string text = print(program, result).append(" ").append(name).append("(");
  for (const FormalParameter& parameter : parameters) {
    if (&parameter != parameters.data()) text += ", ";
    if (parameter.direction != Direction::In) text += parameter.direction == Direction::Out ? "out " : "inout ";
    text += print(program, parameter.type);
  }
  return text + ")";
}

std::string print_signature(const Program& program, const Function& function) {
  SmallVector<FormalParameter> parameters;
  for (uint32_t i = 0; i < function.parameter_count; ++i) {
    const Variable& parameter = program.variables[function.parameter(i)];
    parameters.push_back({parameter.type, parameter.direction});
  }
  return print_signature(program, function.result, program.names[function.name], parameters);
}

}  // namespace glslx
