#include "glslang-ext/sema/declaration.h"

#include "glslang-ext/base/limits.h"
#include "glslang-ext/builtins/variable.h"
#include "glslang-ext/sema/attachment.h"
#include "glslang-ext/sema/builtin_variable.h"
#include "glslang-ext/sema/constructor.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/descriptor_heap.h"
#include "glslang-ext/sema/heap_block.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/mesh.h"
#include "glslang-ext/sema/opacity_mode.h"
#include "glslang-ext/sema/ray_data.h"
#include "glslang-ext/sema/ray_types.h"
#include "glslang-ext/sema/relaxed.h"
#include "glslang-ext/sema/stage_io.h"
#include "glslang-ext/sema/static_value.h"
#include "glslang-ext/sema/tile_shading.h"
#include "glslang-ext/sema/units.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

constexpr QualifierSet kDescriptor{Qualifier::Uniform, Qualifier::Set, Qualifier::Binding, Qualifier::Location};

/// GL_EXT_nonuniform_qualifier allows nonuniformEXT with no storage qualifier but `in`.
constexpr QualifierSet kStoredValueQualifiers = kValueQualifiers - Qualifier::NonUniform;

void reject_initializer(Sema& sema, ExprId initializer, std::string_view subject) {
  if (!initializer || initializer == kErrorExpr) return;
  sema.report(Diag::InitializerNotAllowed, sema[initializer].range, {subject});
}

void declare_uniform(Sema& sema, const Qualifiers& qualifiers, Variable variable) {
  const TypeId element = sema.types.innermost(variable.type);
  variable.storage = Storage::UniformConstant;
  if (sema.types[element].kind == TypeKind::Intrinsic) {
    qualifiers.allow_only(sema, kDescriptor | kStoredValueQualifiers, "this uniform");
    return bind_variable(sema, add_interface_variable(sema, qualifiers, variable));
  }
  if (sema.types[element].is_storage_tensor()) {
    qualifiers.allow_only(sema, kDescriptor | kHeapQualifiers | kStoredValueQualifiers | kMemoryQualifiers, "a tensor");
    return bind_variable(sema, add_interface_variable(sema, qualifiers, variable));
  }
  if (sema.types[element].kind != TypeKind::Opaque) {
    if (sema.types[element].contains.has(Contains::Cooperative)) {
      reject_cooperative_storage(sema, variable.type, "a uniform", variable.range);
    } else if (element != kErrorType) {
      sema.report(Diag::LooseUniform, variable.range, {variable.name});
    }
    variable.type = kErrorType;
    return bind_variable(sema, sema.program.variables.add(variable));
  }
  const OpaqueType type = sema.types.opaque_of(element);
  if (type.dim == ImageDim::Rect) {
    sema.report(Diag::RectangleTexture, variable.range, {element});
    variable.type = kErrorType;
  } else if (type.is_ray_state()) {
    report_misplaced_opaque(sema, element, variable.range);
    qualifiers.mark_faulty();
  }
  QualifierSet allowed =
      kDescriptor | kHeapQualifiers | kStoredValueQualifiers | memory_qualifiers_for(sema.types, element);
  if (type.kind == OpaqueKind::Image) {
    allowed.add(Qualifier::Format);
    variable.format = qualifiers.value_or(Qualifier::Format, TexelFormat::Unknown);
    check_image_format(sema, qualifiers, variable, type);
  }
  if (qualifiers.has(Qualifier::TileAttachment)) {
    allowed.add(Qualifier::TileAttachment);
    make_tile_attachment(sema, qualifiers, variable, type);
  }
  qualifiers.allow_only(sema, allowed, "this uniform");
  bind_variable(sema, add_interface_variable(sema, qualifiers, variable));
}

void declare_shared(Sema& sema, const Qualifiers& qualifiers, Variable variable, ExprId initializer) {
  qualifiers.allow_only(sema, kStoredValueQualifiers | kMemoryQualifiers | Qualifier::Shared, "a shared variable");
  check_external_type(sema, {variable.name, variable.type, variable.range}, "shared memory");
  sema.require_arithmetic(variable.type, variable.range);
  variable.storage = Storage::Shared;
  variable.is_null_initialized = initializer && sema[initializer].operation == Operation::Zero;
  if (!variable.is_null_initialized) reject_initializer(sema, initializer, "a shared variable");
  bind_variable(sema, add_global(sema, variable));
}

/// A global whose storage class, or whose built-in value as an input, the shader gives by number.
void declare_intrinsic_global(Sema& sema, const Qualifiers& qualifiers, Variable variable) {
  const bool is_input = qualifiers.has(Qualifier::In);
  const QualifierSet own{Qualifier::StorageClass, Qualifier::Set, Qualifier::Binding, Qualifier::Location};
  qualifiers.allow_only(sema, kValueQualifiers | (is_input ? Qualifier::In : own), "this variable");
  variable.storage = is_input ? Storage::Input : Storage::Custom;
  variable.slot.location = qualifiers.value(Qualifier::Location).value_or(Slot::kNone);
  bind_variable(sema, add_interface_variable(sema, qualifiers, variable));
}

/// A `const` whose value is known before run time is only a name for it.
void declare_constant(Sema& sema, Variable variable, ExprId value) {
  variable.storage = Storage::Constant;
  variable.value = with_range(sema, value, variable.range);
  if (value != kErrorExpr) sema.program.exprs[variable.value].precision = variable.precision;
  if (sema[value].kind == ExprKind::Specialized)
    sema.program.spec_exprs.offer_name(sema[value].spec_expr(), variable.name);
  bind_variable(sema, sema.program.variables.add(variable));
}

/// Whether a value is a constant expression of GLSL that SPIR-V can compute only at run time, such as the element of a
/// constant array that a specialization constant picks.
bool is_picked_from_constants(const Sema& sema, ExprId value) {
  return !sema.program.any_node(value, [&](const Expr& expr) {
    if (expr.kind == ExprKind::Variable) return !sema.program.variables[expr.variable()].is_const;
    if (expr.kind != ExprKind::Operation) return !expr.is_static() && !expr.is_place() && expr.kind != ExprKind::Load;
    const bool computes_floats = computes(expr.operation) && sema.types[expr.type].scalars.has_any(kFloatScalars);
    return computes_floats || expr.operation == Operation::MatrixLength;
  });
}

/// The value for a `const` that is only a name, or none if it needs a variable.
ExprId constant_value(Sema& sema, const Qualifiers& qualifiers, const Variable& variable, ExprId value) {
  if (!value) return sema.report(Diag::ConstWithoutValue, variable.range, {variable.name});
  if (value == kErrorExpr) return kErrorExpr;
  if (qualifiers.has(Qualifier::ConstantId)) return specialization_parameter(sema, qualifiers, variable, value);
  if (sema[value].is_static() || sema[value].operation == Operation::Zero) return value;
  if (!sema.scopes.is_global() && sema.has(Feature::Glsl420)) return {};
  return is_picked_from_constants(sema, value) ? ExprId()
                                               : report_not_static(sema, value, "the initializer of this const");
}

/// Gives none for a global, whose initializer runs before `main`.
StmtId add_declaration(Sema& sema, VariableId id, ExprId value, SourceRange range) {
  const StmtId statement =
      sema.program.stmts.add({.kind = StmtKind::Declare, .range = range, .expr = value, .variable = id});
  if (!sema.scopes.is_global()) return statement;
  if (value) sema.program.global_initializers.push_back(statement);
  return {};
}

/// A local, or a global that each invocation has for itself.
StmtId declare_private(Sema& sema, const Qualifiers& qualifiers, Variable variable, ExprId value) {
  const bool is_global = sema.scopes.is_global();
  QualifierSet allowed = variable.is_const ? kStoredValueQualifiers | Qualifier::Const : kValueQualifiers;
  allowed.add(memory_qualifiers_for(sema.types, variable.type));
  if (is_global && variable.is_const) allowed.add(Qualifier::ConstantId);
  const bool is_unconnected = is_global && is_ray_stage_interface(sema, qualifiers);
  if (is_unconnected) allowed.add({Qualifier::In, Qualifier::Out, Qualifier::Location});
  if (is_global && qualifiers.has(Qualifier::Buffer)) {
    sema.report(Diag::LooseBuffer, variable.range, {variable.name});
    variable.type = kErrorType;
  } else if (is_unconnected && !sema.report_or_tolerate(!sema.types[variable.type].contains.has(Contains::Opaque),
                                                        Diag::InterfaceOfRayStage, variable.range)) {
    variable.type = kErrorType;
  } else if (!qualifiers.allow_only(sema, allowed, is_global ? "a global variable" : "a local variable",
                                    is_global ? Qualifier::Smooth : kMemoryQualifiers)) {
    variable.type = kErrorType;
  } else if (sema.types[variable.type].contains.has(Contains::Opaque) && !check_opaque_variable(sema, variable)) {
    variable.type = kErrorType;
  }
  variable.memory = qualifiers.memory();
  sema.require_arithmetic(variable.type, variable.range);

  if (const ExprId constant = variable.is_const ? constant_value(sema, qualifiers, variable, value) : ExprId()) {
    declare_constant(sema, variable, constant);
    return {};
  }
  if (is_global && !variable.is_const && value && value != kErrorExpr && !sema[value].is_static() &&
      sema[value].operation != Operation::Zero) {
    sema.require(Feature::RunTimeGlobalInitializers, sema[value].range, "a global initializer that is not constant");
  }
  variable.storage = is_global ? Storage::Private : Storage::Local;
  // A later case label can skip the initializer of a variable in a switch, and yet see the variable.
  variable.needs_address = !value || sema.function.is_in_switch();
  // Only a variable in memory can be decorated.
  variable.needs_address |= variable.decorations.count != 0 || variable.memory.has(Memory::Restrict);
  const Type element = sema.types[sema.types.innermost(variable.type)];
  variable.is_unwritten_matrix = !value && !is_global && (element.is_coop_matrix() || element.is_coop_vector());
  const VariableId id = is_global ? add_global(sema, variable) : sema.program.variables.add(variable);
  bind_variable(sema, id);
  return add_declaration(sema, id, value, variable.range);
}

/// An array declared with `[]` may be declared again, in the same scope, with a length. Gives that array, or none.
VariableId redeclare_array(Sema& sema, const Qualifiers& qualifiers, const Declarator& declarator, ExprId initializer) {
  const Symbol symbol = declarator.name ? sema.scopes.find(declarator.name) : Symbol();
  if (symbol.kind != SymbolKind::Variable || !sema.scopes.is_in_current_scope(symbol)) return {};
  Variable& earlier = sema.program.variables[symbol.variable()];
  const bool is_private = earlier.storage == Storage::Private || earlier.storage == Storage::Local;
  if (initializer && (!is_private || qualifiers.has(Qualifier::Const))) return {};
  const Type type = sema.types[declarator.type];
  // The stage may already have given the length.
  const bool is_open = sema.types.is_unsized_array(earlier.type);
  const bool repeats_length = is_per_vertex(sema.stage(), earlier) && sema.types[earlier.type].is_array() &&
                              (declarator.type == earlier.type || sema.types.is_unsized_array(declarator.type));
  if ((!is_open && !repeats_length) || !type.is_array() || type.element != sema.types[earlier.type].element ||
      (has_trait(earlier.storage, StorageTrait::StageInterface) ? std::optional(earlier.storage) : std::nullopt) !=
          interface_storage(sema, qualifiers) ||
      (earlier.storage == Storage::Shared) != qualifiers.has(Qualifier::Shared) ||
      (earlier.storage == Storage::UniformConstant || earlier.storage == Storage::TileAttachment) !=
          qualifiers.has(Qualifier::Uniform)) {
    return {};
  }
  if (sema.types.part_count(declarator.type).value_or(UINT32_MAX) < earlier.implied_length) {
    sema.report(Diag::RedeclaredTooShort, declarator.range,
                {declarator.name, earlier.implied_length - 1, sema.types.length(declarator.type)});
  }
  if (is_open) earlier.type = declarator.type;
  earlier.is_precise |= qualifiers.has(Qualifier::Precise);
  if (has_trait(earlier.storage, StorageTrait::StageInterface))
    check_repeated_slot(sema, qualifiers, earlier, declarator.range);
  return symbol.variable();
}

}  // namespace

TypeId array_type(Sema& sema, TypeId element, ExprId length, SourceRange range) {
  const std::optional<Extent> extent = length ? to_extent(sema, length, 1, "an array length") : Extent();
  if (!extent) return kErrorType;
  const bool is_parameter =
      extent->spec_expr() && sema.program.spec_exprs[extent->spec_expr()].kind == SpecKind::Parameter;
  if (const auto fallback = static_cast<int32_t>(is_parameter ? sema.program.default_of(*extent) : 1); fallback < 1) {
    sema.report(Diag::ExtentOutOfRange, sema[length].range, {"the default of an array length", 1, fallback});
    return kErrorType;
  }
  if (sema.types[element].depth >= limits::kNesting) {
    sema.report(Diag::TypeTooDeep, range, {limits::kNesting});
    return kErrorType;
  }
  return sema.types.array(element, *extent);
}

bool check_object_type(Sema& sema, const Declarator& declarator, bool may_be_unsized) {
  const Type type = sema.types[declarator.type];
  if (sema.types.innermost(declarator.type) == kVoidType) {
    sema.report(Diag::VoidObject, declarator.range, {declarator.name});
    return false;
  }
  if (type.contains.has(Contains::Opaque) &&
      sema.types.is_opaque(sema.types.innermost(declarator.type), OpaqueKind::AtomicCounter)) {
    sema.report(Diag::MisplacedCounter, declarator.range);
    return false;
  }
  const TypeId sized = may_be_unsized && type.is_array() ? type.element : declarator.type;
  if (!sema.types[sized].contains.has(Contains::UnsizedArray)) return true;
  sema.report(Diag::ArrayNeedsSize, declarator.range, {declarator.name});
  return false;
}

void check_external_type(Sema& sema, const Declarator& declarator, std::string_view memory) {
  const Type type = sema.types[declarator.type];
  if (type.contains.has(Contains::Cooperative))
    return reject_cooperative_storage(sema, declarator.type, memory, declarator.range);
  if (type.contains.has_any({Contains::Opaque, Contains::Intrinsic}) || type.scalars.has_any(kSubByteScalars)) {
    sema.report(Diag::TypeNotStorable, declarator.range, {declarator.type, memory});
  }
}

void check_image_format(Sema& sema, const Qualifiers& qualifiers, const Variable& image, OpaqueType type) {
  if (image.format != TexelFormat::Unknown) {
    if (info(image.format).texel != type.sampled_scalar()) {
      sema.report(Diag::FormatMismatch, qualifiers.range(Qualifier::Format),
                  {info(image.format).qualifier, image.type});
    }
    const bool goes_one_way = image.memory.has_any({Memory::ReadOnly, Memory::WriteOnly});
    const bool is_atomic =
        has_atomics(image.format) || (atomic_half_count(image.format) != 0 && sema.has(Feature::AtomicHalfVector));
    if (sema.program.version.is_es && !is_atomic && !goes_one_way) {
      sema.report(Diag::EsImageAccess, image.range, {info(image.format).qualifier});
    }
  } else if (!image.memory.has(Memory::WriteOnly) && !qualifiers.has_error()) {
    sema.require(Feature::ImageLoadFormatted, image.range, "a readable image without a format qualifier");
  }
}

QualifierSet memory_qualifiers_for(const Types& types, TypeId type) {
  type = types.innermost(type);
  if (types[type].is_reference() || types[type].is_buffer_descriptor() || types[type].is_storage_tensor() ||
      type == kErrorType)
    return kMemoryQualifiers;
  if (types[type].kind != TypeKind::Opaque) return {};
  if (types.opaque_of(type).kind == OpaqueKind::Image) return kMemoryQualifiers;
  return {Qualifier::NonPrivate, Qualifier::NonTemporal};
}

ExprId specialization_parameter(Sema& sema, const Qualifiers& qualifiers, const Variable& variable, ExprId value) {
  const Expr expr = sema[value];
  const SourceRange id_range = qualifiers.range(Qualifier::ConstantId);
  if (!sema.types[variable.type].is_scalar()) {
    return sema.report(Diag::SpecializedComposite, id_range, {variable.name, variable.type});
  }
  if (!expr.is_static())
    return sema.report(Diag::NotConstant, expr.range, {"the default of a specialization constant"});
  const uint32_t id = qualifiers.value(Qualifier::ConstantId).value_or(0);
  if (const auto [earlier, is_new] = sema.declared.unit.constant_ids.emplace(id, id_range); !is_new) {
    sema.report(Diag::DuplicateConstantId, id_range, {id});
    sema.note(Diag::EarlierUse, earlier->second);
  }
  SpecExprs& table = sema.program.spec_exprs;
  const ConstantId default_value = expr.is_constant() ? expr.constant() : table[expr.spec_expr()].default_value;
  const SpecExprId linked = find_linked_parameter(sema, id, variable.type);
  if (linked && table[linked].default_value != default_value)
    sema.report(Diag::UnitsDisagree, expr.range, {variable.name, "default"});
  return make_specialized(sema, linked ? linked : table.parameter(variable.type, id, default_value), expr.range);
}

void bind_variable(Sema& sema, VariableId id) {
  const Variable& variable = sema.program.variables[id];
  sema.declare(variable.name, {.kind = SymbolKind::Variable, .index = id.index, .range = variable.range});
}

VariableId add_global(Sema& sema, const Variable& variable) {
  const VariableId id = sema.program.variables.add(variable);
  sema.program.variables[id].needs_address = true;
  // Whoever gave it a decoration expects to find it in the module.
  if (variable.decorations.count != 0) sema.program.variables[id].is_used = true;
  sema.program.globals.push_back(id);
  return id;
}

VariableId add_interface_variable(Sema& sema, const Qualifiers& qualifiers, Variable variable) {
  variable.set = qualifiers.value(Qualifier::Set);
  variable.binding = qualifiers.value(Qualifier::Binding);
  variable.storage_class = qualifiers.intrinsic(Qualifier::StorageClass);
  variable.heap_offset = heap_offset(sema, qualifiers);
  if (!is_resource(variable.storage)) return add_global(sema, variable);
  const Type type = sema.types[variable.type];
  if (type.is_array() && sema.types[type.element].is_array()) {
    sema.report(Diag::ResourceArrayOfArrays, variable.range);
  }
  if (place_in_heap(sema, qualifiers, variable)) return add_global(sema, variable);
  if (sema.program.version.is_es && sema.types.is_unsized_array(variable.type) && !sema.has(Feature::NonUniform)) {
    sema.report(Diag::ArrayNeedsSize, variable.range, {variable.name});
  }
  // The instance of a reference's block is often only a leftover of its syntax.
  const bool needs_binding = !sema.options.bindings.auto_bind && !qualifiers.has(Qualifier::BufferReference);
  if (!variable.binding && needs_binding && !qualifiers.has_error()) {
    sema.report(sema.has(Feature::DescriptorHeap) ? Diag::NeitherBoundNorInHeap : Diag::MissingBinding, variable.range);
  }
  return add_global(sema, variable);
}

StmtId declare_variable(Sema& sema, const Qualifiers& qualifiers, Declarator declarator, ExprId initializer) {
  if (initializer) {
    declarator.type = complete_array_type(sema.types, declarator.type, sema[initializer].type);
    initializer = coerce(sema, initializer, declarator.type, "the initializer");
    if (initializer == kErrorExpr && sema.types[declarator.type].contains.has(Contains::UnsizedArray))
      declarator.type = kErrorType;
  }
  if (qualifiers.has(Qualifier::PerView) && sema.stage() == Stage::Mesh)
    declarator.type = size_views(sema, declarator, true);
  if (declare_opacity_mode(sema, qualifiers, declarator, initializer)) return {};
  if (sema.options.relaxed && gather_uniform(sema, qualifiers, declarator, initializer)) return {};
  if (const VariableId array = redeclare_array(sema, qualifiers, declarator, initializer))
    return initializer ? add_declaration(sema, array, initializer, declarator.range) : StmtId();
  const std::optional<Storage> interface = interface_storage(sema, qualifiers);
  const bool may_be_unsized = !sema.program.version.is_es || qualifiers.has(Qualifier::Uniform) || interface;
  if (!check_object_type(sema, declarator, may_be_unsized)) declarator.type = kErrorType;

  Variable variable{.name = declarator.name,
                    .type = declarator.type,
                    .range = declarator.range,
                    .precision = declared_precision(sema, qualifiers, declarator.type, declarator.range),
                    .memory = qualifiers.memory(),
                    .pointee_memory = qualifiers.pointee_memory(sema.types[declarator.type]),
                    .is_const = qualifiers.has(Qualifier::Const),
                    .is_precise = qualifiers.has(Qualifier::Precise),
                    .is_nonuniform = qualifiers.has(Qualifier::NonUniform),
                    .decorations = qualifiers.decorations(sema.program)};
  const bool is_decorated_input = qualifiers.has(Qualifier::In) && qualifiers.has(Qualifier::Decorate);
  const bool is_uniform = qualifiers.has(Qualifier::Uniform);
  if (!sema.scopes.is_global()) return declare_private(sema, qualifiers, variable, initializer);
  if (interface) {
    reject_initializer(sema, initializer, interface == Storage::Input ? "an input" : "an output");
    variable.storage = *interface;
    declare_stage_variable(sema, qualifiers, variable);
  } else if (qualifiers.has(Qualifier::TileImage) || (is_uniform && is_attachment(sema.types, variable.type))) {
    reject_initializer(sema, initializer, "an attachment");
    declare_attachment(sema, qualifiers, variable);
  } else if (is_uniform) {
    reject_initializer(sema, initializer, "a uniform");
    declare_uniform(sema, qualifiers, variable);
  } else if (qualifiers.has(Qualifier::Shared)) {
    declare_shared(sema, qualifiers, variable, initializer);
  } else if (qualifiers.has(Qualifier::TaskPayload)) {
    reject_initializer(sema, initializer, "a task's payload");
    declare_task_payload(sema, qualifiers, variable);
  } else if (const std::optional<Storage> ray_data = ray_data_storage(sema, qualifiers)) {
    reject_initializer(sema, initializer, info(*ray_data).block_description);
    check_ray_data_qualifiers(sema, qualifiers, *ray_data);
    variable.storage = *ray_data;
    bind_variable(sema, add_ray_data(sema, qualifiers, variable));
  } else if (is_decorated_input || qualifiers.has(Qualifier::StorageClass)) {
    reject_initializer(sema, initializer, "this variable");
    declare_intrinsic_global(sema, qualifiers, variable);
  } else {
    return declare_private(sema, qualifiers, variable, initializer);
  }
  return {};
}

void make_precise(Sema& sema, Symbol symbol) {
  Variable& variable = sema.program.variables[symbol.variable()];
  if (symbol.kind != SymbolKind::BlockMember) {
    variable.is_precise = true;
    return;
  }
  Struct block = sema.types.struct_of(variable.type);
  block.members[symbol.member].is_precise = true;
  sema.types.define_struct(variable.type, std::move(block));
}

void qualify_existing(Sema& sema, const Qualifiers& qualifiers, NameId name, SourceRange range) {
  if (declare_opacity_mode(sema, qualifiers, {name, TypeId(), range}, {})) return;
  if (!qualifiers.allow_only(sema, {Qualifier::Precise, Qualifier::Invariant}, "a variable that is already declared",
                             kInertQualifiers - kMemoryQualifiers - Qualifier::Precision - Qualifier::Invariant))
    return;
  Symbol symbol = sema.scopes.find(name);
  const BuiltinVariableId builtin = find_builtin_variable(sema.program.names[name], sema.stage());
  if (!symbol) symbol = builtin ? builtin_symbol(sema, name, builtin, range) : declare_frag_color(sema, name, range);
  if (symbol.kind == SymbolKind::Variable || symbol.kind == SymbolKind::BlockMember) {
    if (qualifiers.has(Qualifier::Precise)) make_precise(sema, symbol);
    if (qualifiers.has(Qualifier::Invariant)) make_invariant(sema, symbol, range);
  } else if (symbol.kind == SymbolKind::BlockName) {
    sema.tolerate(Diag::NotAVariable, range, {name});
  } else if (!builtin && !report_foreign_builtin(sema, name, range)) {
    sema.report(Diag::Undeclared, range, {name});
  }
}

}  // namespace glslx
