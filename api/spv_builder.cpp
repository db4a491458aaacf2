#include "glslang_ext/spv_builder.h"

#include <algorithm>

#include "SPIRV/builder/control_flow.h"
#include "SPIRV/matrix/emit.h"
#include "SPIRV/module/globals.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/requirements.h"
#include "SPIRV/module/writer.h"
#include "api/guarded.h"
#include "glslang-ext/base/limits.h"
#include "glslang_ext/matrix.h"

namespace glslang_ext {

namespace spv = glslx::spirv;

/// The internal builder trusts its caller, so this checks each call first.
class SpvBuilder::State {
 public:
  enum class Open : uint8_t { If, IfWithElse, Loop };

  State(Model model, SpirvVersion version, IntelNumbering layouts)
      : module(glslx::Target{.spirv_minor = static_cast<uint8_t>(version)}.version_word()), numbering(layouts) {
    if (model != Model::Kernel) return;
    module.require(spv::Capability::Addresses);
    module.require(spv::Capability::Kernel);
    module.append(spv::Section::MemoryModel, spv::Op::MemoryModel, 0, 0,
                  {word(spv::AddressingModel::Physical64), word(spv::MemoryModel::OpenCL)});
  }

  bool check(bool condition, const char* message) {
    if (!condition && fault.empty()) fault = message;
    return fault.empty();
  }
  bool knows(glslx::List<Id> ids) {
    const auto is_defined = [&](Id id) { return module.definition_of(id).result != 0; };
    return check(ids.size() <= glslx::limits::kStructMembers && std::ranges::all_of(ids, is_defined),
                 "an operand is no id of this builder");
  }
  bool can_emit(glslx::List<Id> ids) {
    return knows(ids) && check(flow.is_reachable(), "no function is open, or it has returned");
  }
  bool closes(Open kind) {
    return check(!constructs.empty() && constructs.back() == kind, "this is not the innermost open construct");
  }

  Id matrix_type(glslx::MatrixDialect dialect, const Shape& shape, Id use, Id layout) {
    const Id scope = shape.scope != 0 ? shape.scope : builder.uint_constant(word(spv::Scope::Subgroup));
    if (!knows({shape.component, shape.rows, shape.columns, scope})) return 0;
    return cooperative_matrix_type(builder, {dialect, shape.component, scope, shape.rows, shape.columns, use, layout});
  }

  Id layout_operand(glslx::MatrixDialect dialect, Layout layout) {
    auto value = static_cast<uint32_t>(layout);
    const bool is_packed = layout == Layout::PackedA || layout == Layout::PackedB;
    if (dialect == glslx::MatrixDialect::Intel) {
      check(is_packed || numbering != IntelNumbering::Unknown, "an INTEL layout needs a numbering");
      return builder.uint_constant(!is_packed && numbering == IntelNumbering::Mlir ? 1 - value : value);
    }
    check(!is_packed || (dialect == glslx::MatrixDialect::Khr && layout == Layout::PackedB),
          "this dialect lacks the layout");
    if (dialect == glslx::MatrixDialect::Nv) return builder.bool_constant(layout == Layout::ColumnMajor);
    if (is_packed) module.require(spv::Capability::PackedCooperativeMatrixINTEL);
    return builder.uint_constant(is_packed ? spv::kPackedIntelLayout : value);
  }

  std::optional<spv::MatrixAccess> access_to(Id type, Id object, const Access& given) {
    const std::optional<spv::MatrixType> matrix = spv::matrix_type(module, type);
    const bool may_lack_stride = matrix && matrix->dialect == glslx::MatrixDialect::Khr && !given.memory;
    if (!can_emit({given.pointer}) || !check(matrix.has_value(), "this is no matrix") ||
        !check(given.stride != 0 || may_lack_stride, "this access needs a stride")) {
      return std::nullopt;
    }
    const Id layout = given.layout_operand != 0 ? given.layout_operand : layout_operand(matrix->dialect, given.layout);
    spv::MatrixAccess access{type, given.pointer, object, layout, given.stride};
    if (!given.memory) return access;
    access.memory.push_back(given.memory->mask);
    if (given.memory->alignment != 0) {
      access.memory[0] |= spv::MemoryAccess::Aligned;
      access.memory.push_back(given.memory->alignment);
    }
    if (given.memory->scope != 0) {
      access.memory[0] |= spv::MemoryAccess::NonPrivatePointer | (object != 0 ? spv::MemoryAccess::MakePointerAvailable
                                                                              : spv::MemoryAccess::MakePointerVisible);
      access.memory.push_back(given.memory->scope);
    }
    return access;
  }

  void end_function() {
    if (!check(constructs.empty(), "an if or a loop has no end") || !flow.is_reachable()) return;
    const bool is_void = module.opcode_of(module[builder.function().definition].type) == spv::Op::TypeVoid;
    if (check(is_void, "a function does not return its value")) flow.return_from_function(0);
  }

  spv::Module module;
  spv::SpvBuilder builder{module};
  spv::ControlFlow flow{builder};
  IntelNumbering numbering;
  std::vector<Open> constructs;
  std::vector<Id> globals;
  std::string fault;
};

using Id = SpvBuilder::Id;

SpvBuilder::SpvBuilder(Model model, SpirvVersion version, IntelNumbering numbering)
    : state_(std::make_unique<State>(model, version, numbering)) {}
SpvBuilder::~SpvBuilder() = default;

Id SpvBuilder::void_type() { return state_->builder.void_type(); }
Id SpvBuilder::bool_type() { return state_->builder.bool_type(); }
Id SpvBuilder::int_type(uint32_t width, bool has_sign) {
  return state_->builder.int_type(width, has_sign && !state_->module.has(spv::Capability::Kernel));
}
Id SpvBuilder::float_type(uint32_t width, std::optional<uint32_t> encoding) {
  return state_->builder.float_type(width, encoding ? std::optional(spv::FPEncoding{*encoding}) : std::nullopt);
}
Id SpvBuilder::vector_type(Id component, uint32_t count) {
  return state_->knows({component}) ? state_->builder.vector_type(component, count) : 0;
}
Id SpvBuilder::array_type(Id element, Id length, uint32_t stride) {
  return state_->knows({element, length != 0 ? length : element}) ? state_->builder.array_type(element, length, stride)
                                                                  : 0;
}
Id SpvBuilder::struct_type(const Words& members) {
  return state_->knows(members) ? state_->builder.struct_type(members) : 0;
}
Id SpvBuilder::pointer_type(uint32_t storage_class, Id pointee) {
  return state_->knows({pointee}) ? state_->builder.pointer_type(spv::StorageClass{storage_class}, pointee) : 0;
}
Id SpvBuilder::khr_matrix_type(const Shape& shape, Use use) {
  return state_->matrix_type(glslx::MatrixDialect::Khr, shape, uint_constant(spv::word(use)), 0);
}
Id SpvBuilder::nv_matrix_type(const Shape& shape) { return state_->matrix_type(glslx::MatrixDialect::Nv, shape, 0, 0); }
Id SpvBuilder::intel_matrix_type(const Shape& shape, Layout layout, std::optional<Use> use) {
  const Id layout_id = state_->layout_operand(glslx::MatrixDialect::Intel, layout);
  return state_->matrix_type(glslx::MatrixDialect::Intel, shape, use ? uint_constant(spv::word(*use)) : 0, layout_id);
}

Id SpvBuilder::constant(Id type, uint64_t bits) {
  const spv::Instruction& scalar = state_->module.definition_of(type);
  if (scalar.opcode == spv::Op::TypeBool) return state_->builder.bool_constant(bits != 0);
  return state_->check(width_of(state_->module, scalar) != 0, "a constant needs a scalar type")
             ? state_->builder.scalar_constant(type, bits)
             : 0;
}
Id SpvBuilder::uint_constant(uint32_t value) { return state_->builder.uint_constant(value); }
Id SpvBuilder::specialization_constant(Id type, uint64_t default_bits, uint32_t constant_id) {
  const spv::Instruction scalar = state_->module.definition_of(type);
  const bool is_bool = scalar.opcode == spv::Op::TypeBool;
  if (!state_->check(is_bool || width_of(state_->module, scalar) != 0, "a constant needs a scalar type")) return 0;
  const spv::Op opcode = !is_bool            ? spv::Op::SpecConstant
                         : default_bits != 0 ? spv::Op::SpecConstantTrue
                                             : spv::Op::SpecConstantFalse;
  const Id id =
      state_->builder.add_global(opcode, type, is_bool ? spv::Words() : state_->builder.literal(type, default_bits));
  state_->builder.decorate(id, spv::Decoration::SpecId, {constant_id});
  return id;
}

Id SpvBuilder::variable(uint32_t storage_class, Id type) {
  if (storage_class == word(spv::StorageClass::Function))
    return state_->can_emit({type}) ? state_->builder.add_local(type) : 0;
  const Id pointer = pointer_type(storage_class, type);
  return pointer != 0
             ? state_->globals.emplace_back(state_->builder.add_global(spv::Op::Variable, pointer, {storage_class}))
             : 0;
}
void SpvBuilder::name(Id target, std::string_view text) {
  if (state_->knows({target})) state_->builder.name(target, text.substr(0, glslx::limits::kTokenLength));
}
void SpvBuilder::decorate(Id target, uint32_t decoration, const Words& operands) {
  if (state_->knows({target})) state_->builder.decorate(target, spv::Decoration{decoration}, operands);
}
void SpvBuilder::decorate_member(Id type, uint32_t member, uint32_t decoration, const Words& operands) {
  if (state_->knows({type})) state_->builder.decorate_member(type, member, spv::Decoration{decoration}, operands);
}

Id SpvBuilder::begin_function(Id result_type, const Words& parameter_types) {
  state_->end_function();
  if (!state_->knows({result_type}) || !state_->knows(parameter_types)) return 0;
  const Id id = state_->module.new_id();
  state_->builder.begin_function(id, result_type, parameter_types);
  for (const Id type : parameter_types) state_->builder.add_parameter(type);
  state_->flow.begin_body();
  return id;
}
Id SpvBuilder::parameter(uint32_t index) {
  if (!state_->can_emit({}) ||
      !state_->check(index < state_->builder.function().parameters.size(), "there is no such parameter"))
    return 0;
  return state_->module[state_->builder.function().parameters[index]].result;
}
void SpvBuilder::return_value(Id value) {
  if (state_->can_emit({value})) state_->flow.return_from_function(value);
}
void SpvBuilder::entry_point(Id function, std::string_view text, uint32_t x, uint32_t y, uint32_t z) {
  const bool is_kernel = state_->module.has(spv::Capability::Kernel);
  if (!state_->knows({function}) || !state_->check(is_kernel || x != 0, "a shader needs a workgroup size")) return;
  spv::Words operands{word(is_kernel ? spv::ExecutionModel::Kernel : spv::ExecutionModel::GLCompute), function};
  spv::append_string(operands, text.substr(0, glslx::limits::kTokenLength));
  state_->module.append(spv::Section::EntryPoints, spv::Op::EntryPoint, 0, 0, operands);
  if (x == 0) return;
  state_->module.append(spv::Section::ExecutionModes, spv::Op::ExecutionMode, 0, 0,
                        {function, word(spv::ExecutionMode::LocalSize), x, y, z});
}

void SpvBuilder::begin_if(Id condition, bool has_else) {
  if (!state_->can_emit({condition})) return;
  state_->constructs.push_back(has_else ? State::Open::IfWithElse : State::Open::If);
  state_->flow.begin_if(condition, 0, has_else);
}
void SpvBuilder::begin_else() {
  if (!state_->closes(State::Open::IfWithElse)) return;
  state_->constructs.back() = State::Open::If;
  state_->flow.begin_else();
}
void SpvBuilder::end_if() {
  if (!state_->closes(State::Open::If)) return;
  state_->constructs.pop_back();
  state_->flow.end_selection();
}
void SpvBuilder::begin_loop() {
  if (!state_->can_emit({})) return;
  state_->constructs.push_back(State::Open::Loop);
  state_->flow.begin_loop({0});
}
void SpvBuilder::break_unless(Id condition) {
  if (state_->can_emit({condition}) && state_->closes(State::Open::Loop)) state_->flow.leave_loop_unless(condition);
}
void SpvBuilder::end_loop() {
  if (!state_->closes(State::Open::Loop)) return;
  state_->constructs.pop_back();
  state_->flow.begin_continuing();
  state_->flow.end_loop(0);
}

Id SpvBuilder::emit(uint32_t opcode, Id type, const Words& operands) {
  const auto op = static_cast<spv::Op>(opcode);
  const bool is_complete = opcode <= UINT16_MAX && spv::has_type(op) == (type != 0) &&
                           spv::has_result(op) == (type != 0) && operands.size() <= glslx::limits::kConstituents;
  if (!state_->check(is_complete, "an instruction has a type if, and only if, it has a result") ||
      !state_->can_emit({}))
    return 0;
  if (type != 0) return state_->knows({type}) ? state_->builder.emit(op, type, operands) : 0;
  state_->builder.emit_void(op, operands);
  return 0;
}
Id SpvBuilder::access_chain(Id base, const Words& indices) {
  const spv::Module& module = state_->module;
  if (!state_->can_emit({base}) || !state_->knows(indices)) return 0;
  Id type = pointee_of(module, module.type_of(base));
  for (const Id index : indices) {
    const spv::Instruction& whole = module.definition_of(type);
    type = module.operands(
        whole)[whole.opcode == spv::Op::TypeStruct ? integer_constant(module, index).value_or(UINT32_MAX) : 0];
    if (width_of(module, whole) != 0) type = 0;
  }
  if (!state_->check(type != 0, "these indices lead nowhere")) return 0;
  Words operands{base};
  operands.insert(operands.end(), indices.begin(), indices.end());
  return emit(word(spv::Op::AccessChain), pointer_type(word(storage_of(module, module.type_of(base))), type), operands);
}
Id SpvBuilder::load(Id pointer) {
  return emit(word(spv::Op::Load), pointee_of(state_->module, state_->module.type_of(pointer)), {pointer});
}
void SpvBuilder::store(Id pointer, Id value) { emit(word(spv::Op::Store), 0, {pointer, value}); }
Id SpvBuilder::construct(Id type, const Words& parts) {
  const bool is_sound =
      state_->knows({type}) && state_->knows(parts) && state_->check(!parts.empty(), "a composite needs parts");
  // MLIR reads a matrix only from an instruction.
  if (is_sound && state_->flow.is_reachable() && matrix_type(state_->module, type))
    return emit(word(spv::Op::CompositeConstruct), type, parts);
  const bool is_constant =
      is_sound && std::ranges::all_of(parts, [&](Id part) { return state_->builder.is_constant(part); });
  return is_constant || (is_sound && state_->can_emit({})) ? state_->builder.composite(type, parts) : 0;
}

Id SpvBuilder::matrix_load(Id type, const Access& access) {
  const auto operands = state_->access_to(type, 0, access);
  return operands ? emit_matrix_load(state_->builder, *operands) : 0;
}
void SpvBuilder::matrix_store(Id matrix, const Access& access) {
  if (const auto operands = state_->access_to(state_->module.type_of(matrix), matrix, access))
    emit_matrix_store(state_->builder, *operands);
}
Id SpvBuilder::matrix_mul_add(Id a, Id b, Id c, std::optional<uint32_t> operands, Id result_type) {
  namespace Flag = spv::CooperativeMatrixOperands;
  const Id type = result_type != 0 ? result_type : state_->module.type_of(c);
  const std::optional<spv::MatrixType> result = matrix_type(state_->module, type);
  if (!state_->can_emit({a, b, c}) || !state_->check(result.has_value(), "this is no matrix")) return 0;
  const uint32_t by_types = signedness_flags(
      state_->module, {state_->module.type_of(a), state_->module.type_of(b), state_->module.type_of(c), type});
  const uint32_t by_default = result->dialect == glslx::MatrixDialect::Intel
                                  ? Flag::MatrixASignedComponentsKHR | Flag::MatrixBSignedComponentsKHR
                                  : by_types;
  const uint32_t flags = operands.value_or(by_default);
  const bool fits = result->dialect == glslx::MatrixDialect::Nv
                        ? flags == by_types
                        : result->dialect == glslx::MatrixDialect::Khr || (flags & ~spv::kSignednessFlags) == 0;
  return state_->check(fits, "this dialect lacks these operands")
             ? emit_matrix_mul_add(state_->builder, type, {a, b, c}, flags)
             : 0;
}
Id SpvBuilder::matrix_length(Id type) {
  return state_->can_emit({type}) ? emit_matrix_length(state_->builder, type) : 0;
}

Result SpvBuilder::finish() {
  state_->end_function();
  if (!state_->fault.empty()) return as_error(LibraryError::InvalidArgument, state_->fault);
  state_->fault = "the module is finished";
  add_to_interfaces(state_->module, state_->globals);
  declare(state_->module, requirements_of(state_->module));
  MatrixOptions options;
  options.intel_numbering = state_->numbering;
  return convert_matrices(write(state_->module), options);
}

}  // namespace glslang_ext
