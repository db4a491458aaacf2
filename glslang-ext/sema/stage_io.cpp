#include "glslang-ext/sema/stage_io.h"

#include <algorithm>
#include <array>

#include "glslang-ext/builtins/variable.h"
#include "glslang-ext/sema/feedback.h"
#include "glslang-ext/sema/locations.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/mesh.h"
#include "glslang-ext/sema/redeclaration.h"
#include "glslang-ext/sema/stage_layout.h"
#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

constexpr QualifierSet kInterpolation{Qualifier::Smooth,   Qualifier::Flat,     Qualifier::NoPerspective,
                                      Qualifier::Explicit, Qualifier::Centroid, Qualifier::Sample};
constexpr QualifierSet kTaskBlockLayout{Qualifier::Packing, Qualifier::Majorness, Qualifier::Align};
/// Upstream takes these on any input or output.
constexpr QualifierSet kVendorLayouts{Qualifier::Passthrough, Qualifier::ViewportRelative,
                                      Qualifier::SecondaryViewOffset, Qualifier::OverrideCoverage};
constexpr QualifierSet kCapture{Qualifier::XfbBuffer, Qualifier::XfbOffset, Qualifier::XfbStride, Qualifier::Stream};

/// One side of a stage. Vertex inputs and fragment outputs meet the host's buffers, and the others another stage.
struct Side {
  Side(const Sema& sema, Storage storage) : stage(sema.stage()), is_input(storage == Storage::Input) {}

  bool is_attribute() const { return is_input && stage == Stage::Vertex; }
  bool is_colour() const { return !is_input && stage == Stage::Fragment; }
  bool is_varying() const { return !is_attribute() && !is_colour(); }
  bool is_interpolated() const { return is_input && stage == Stage::Fragment; }
  bool has_patches() const { return stage == (is_input ? Stage::TessellationEvaluation : Stage::TessellationControl); }
  bool is_of_mesh() const { return !is_input && stage == Stage::Mesh; }
  bool has_task_block() const { return stage == (is_input ? Stage::Mesh : Stage::Task); }
  std::string_view subject() const { return location_subject().substr(std::string_view("the location of ").size()); }
  std::string_view location_subject() const {
    static constexpr std::string_view kSubjects[][2] = {
#define STAGE(stage, name, ...) {"the location of a " name " output", "the location of a " name " input"},
#include "glslang-ext/base/stages.def"
#undef STAGE
    };
    return kSubjects[static_cast<size_t>(stage)][is_input ? 1 : 0];
  }

  Stage stage;
  bool is_input;
};

/// Before GLSL 4.20, an input repeats the `invariant` of its output.
bool may_be_invariant(const Sema& sema, Side side) {
  return !side.is_input || (side.is_varying() && !sema.program.version.at_least(420, 300));
}

/// What a block shares with variables and members.
QualifierSet block_qualifiers(Side side) {
  QualifierSet allowed{side.is_input ? Qualifier::In : Qualifier::Out, Qualifier::Location, Qualifier::Decorate,
                       Qualifier::DecorateId};
  if (side.has_patches()) allowed.add(Qualifier::Patch);
  if (side.is_interpolated()) allowed.add(Qualifier::PerVertex);
  if (side.is_interpolated() || side.is_of_mesh()) allowed.add({Qualifier::PerPrimitive, Qualifier::PerView});
  if (side.is_input) allowed.add(Qualifier::Passthrough);
  return side.is_input ? allowed : allowed | kCapture;
}

QualifierSet value_qualifiers(const Sema& sema, Side side) {
  QualifierSet allowed = block_qualifiers(side) | (kValueQualifiers - Qualifier::NonUniform) | Qualifier::Component;
  if (side.is_varying()) allowed.add(kInterpolation);
  if (may_be_invariant(sema, side)) allowed.add(Qualifier::Invariant);
  return allowed;
}

bool has_member(const Types& types, TypeId type, bool (Type::*test)() const) {
  return types[type].is_struct() && std::ranges::any_of(types.struct_of(type).members, [&](const Member& member) {
           return (types[member.type].*test)();
         });
}

/// ESSL allows only shallow aggregates outside blocks. Upstream leaves them to the stages with arrays of vertices.
std::string_view es_obstacle(const Types& types, Side side, TypeId type) {
  if ((kPrimitiveStages | kMeshStages).has(side.stage)) return {};
  const Type element = types[types[type].is_array() ? types[type].element : kVoidType];
  if (side.is_attribute() && types[type].is_array()) return "an array, in ESSL";
  if (element.is_array()) return "an array of arrays, in ESSL";
  if (element.is_struct()) return "an array of structs, in ESSL";
  return has_member(types, type, &Type::is_aggregate) ? "a struct with an array or a struct in it, in ESSL" : "";
}

/// What the type is or holds that cannot pass through this side, or nothing.
std::string_view type_obstacle(const Types& types, Side side, TypeId id) {
  const Type type = types[id];
  if (type.scalars.has(Scalar::Bool)) return "a bool";
  if (type.contains.has(Contains::Opaque)) return "an opaque type";
  if (holds_long_vector(types, id)) return "a vector whose length is above 4 or specialized";
  if (type.contains.has(Contains::Reference)) return "a buffer reference: pass its address as a uvec2";
  if (!(type.scalars - kArithmeticScalars).empty()) return "a float of a small format";
  if (!side.is_varying() && types[types.innermost(id)].is_struct()) return "a struct";
  if (side.is_colour() && type.contains.has(Contains::Matrix)) return "a matrix";
  if (side.is_colour() && largest_scalar_size(type) == sizeof(uint64_t)) return "a 64-bit type";
  return {};
}

bool check_type(Sema& sema, Side side, const Declarator& declarator) {
  if (sema.types[declarator.type].contains.has(Contains::Cooperative)) {
    reject_cooperative_storage(sema, declarator.type, side.subject(), declarator.range);
    return false;
  }
  if (const std::string_view obstacle = type_obstacle(sema.types, side, declarator.type); !obstacle.empty()) {
    sema.report(Diag::BadInterfaceType, declarator.range, {side.subject(), obstacle});
    return false;
  }
  const ScalarSet scalars = sema.types[declarator.type].scalars;
  if (side.is_attribute() && scalars.has(Scalar::Float64))
    sema.require(Feature::DoubleAttributes, declarator.range, "a vertex input of doubles");
  // GL_EXT_shader_16bit_storage covers inputs and outputs, and its 8-bit sibling does not. Shaders rely on upstream's
  // letting it cover taskNV blocks.
  if (scalars.has_any({Scalar::Int8, Scalar::Uint8}) && !side.has_task_block())
    sema.require_arithmetic(declarator.type, declarator.range);
  return true;
}

bool lacks_flat(const Sema& sema, Side side, TypeId type, SlotFlags flags) {
  return side.is_interpolated() && !flags.has_any({SlotFlag::Flat, SlotFlag::PerVertex}) &&
         sema.types[type].scalars.has_any(kIntegerScalars | Scalar::Float64);
}

/// Makes an input flat if its type cannot be interpolated, which Vulkan demands. `message` reports that, unless another
/// qualifier already rules out interpolation.
void make_flat(Sema& sema, Diag message, const Declarator& declarator, SlotFlags& flags) {
  if (!flags.has_any({SlotFlag::PerPrimitive, SlotFlag::Explicit})) {
    const bool has_integers = sema.types[declarator.type].scalars.has_any(kIntegerScalars);
    sema.report(message, declarator.range, {declarator.name, has_integers ? "an integer" : "a double"});
  }
  flags = (flags - SlotFlag::NoPerspective) | SlotFlag::Flat;
}

/// `attribute` and `varying` were removed from the core profile in GLSL 4.20, and ESSL 3 never had them.
void check_old_keyword(Sema& sema, const Qualifiers& qualifiers, Side side) {
  for (const Qualifier old : {Qualifier::Attribute, Qualifier::Varying}) {
    if (!qualifiers.has(old) || qualifiers.has_error()) continue;
    const SourceRange range = qualifiers.range(old);
    const std::string_view current = side.is_input ? "in" : "out";
    sema.report(sema.program.version.at_least(420, 300) ? Diag::RemovedQualifier : Diag::DeprecatedQualifier, range,
                {range, current});
  }
}

/// The rules that a variable and the instance of a block share.
VariableId add_located(Sema& sema, const Qualifiers& qualifiers, Variable variable) {
  const Side side(sema, variable.storage);
  if (kMeshStages.has(side.stage) && !qualifiers.has_error()) check_mesh_interface(sema, variable);
  if (qualifiers.has(Qualifier::Location)) {
    sema.require(side.is_varying() ? Feature::VaryingLocations : Feature::AttributeLocations,
                 qualifiers.range(Qualifier::Location), side.location_subject());
  }
  if (!side.is_input) inherit_output_defaults(sema, qualifiers, variable);
  size_for_vertices(sema, variable);
  const TypeId type = vertex_type(sema.program, variable);
  if (sema.program.version.is_es && sema.types.is_unsized_array(type))
    sema.report(Diag::ArrayNeedsSize, variable.range, {variable.name});
  check_location_qualifiers(sema, qualifiers, variable);
  return add_global(sema, variable);
}

/// A block has it on its members, where every driver looks for it.
void make_all_invariant(Types& types, Variable& variable) {
  if (!types.is_block(variable.type)) return variable.slot.flags.add(SlotFlag::Invariant);
  for (Member& member : types.edit_struct(types.innermost(variable.type)).members)
    member.slot.flags.add(SlotFlag::Invariant);
}

}  // namespace

bool holds_long_vector(const Types& types, TypeId id) {
  id = types.innermost(id);
  if (!types[id].contains.has(Contains::LongVector)) return false;
  if (!types[id].is_struct()) return types.part_count(id) != 1;
  return std::ranges::any_of(types.struct_of(id).members,
                             [&](const Member& member) { return holds_long_vector(types, member.type); });
}

void check_payload_type(Sema& sema, const Declarator& declarator, std::string_view payload) {
  check_external_type(sema, declarator, payload);
  sema.require_arithmetic(declarator.type, declarator.range);
  // VUID-StandaloneSpirv-Type-12297.
  if (holds_long_vector(sema.types, declarator.type))
    sema.report(Diag::TypeNotStorable, declarator.range, {declarator.type, payload});
  if (sema.types.is_unsized_array(declarator.type))
    sema.tolerate(Diag::ArrayNeedsSize, declarator.range, {declarator.name});
}

std::optional<Storage> interface_storage(const Sema& sema, const Qualifiers& qualifiers) {
  if (!kRasterStages.has(sema.stage())) return std::nullopt;
  if (qualifiers.has(Qualifier::In) || qualifiers.has(Qualifier::Attribute)) return Storage::Input;
  if (qualifiers.has(Qualifier::Varying)) return sema.stage() == Stage::Fragment ? Storage::Input : Storage::Output;
  return qualifiers.has(Qualifier::Out) ? std::optional(Storage::Output) : std::nullopt;
}

void declare_stage_variable(Sema& sema, const Qualifiers& qualifiers, Variable variable) {
  const Side side(sema, variable.storage);
  if (redeclare_builtin(sema, qualifiers, variable)) return;
  QualifierSet allowed = value_qualifiers(sema, side) | QualifierSet{Qualifier::Attribute, Qualifier::Varying};
  if (side.is_input) allowed.add(Qualifier::NonUniform);
  if (side.is_colour()) allowed.add(Qualifier::Index);
  // What is read at each vertex is not interpolated.
  const QualifierSet idle =
      qualifiers.has(Qualifier::PerVertex) && side.is_interpolated() ? kInterpolation : QualifierSet();
  qualifiers.allow_only(sema, allowed - idle, idle.empty() ? side.subject() : "a pervertexEXT input",
                        idle | kVendorLayouts);
  check_old_keyword(sema, qualifiers, side);
  variable.slot = qualifiers.slot();

  // What the shader decorates itself may be a built-in, which has rules of its own.
  const Declarator declarator{variable.name, variable.type, variable.range};
  if (gives_place(sema.program, variable.decorations) && !qualifiers.has(Qualifier::Location)) {
    if (sema.types[variable.type].is_array()) size_for_vertices(sema, variable);
    return bind_variable(sema, add_global(sema, variable));
  }
  if (!check_type(sema, side, declarator)) {
    variable.type = kErrorType;
  } else if (!qualifiers.has_error()) {
    if (lacks_flat(sema, side, variable.type, variable.slot.flags))
      make_flat(sema, Diag::NeedsFlat, declarator, variable.slot.flags);
    const std::string_view obstacle =
        sema.program.version.is_es ? es_obstacle(sema.types, side, vertex_type(sema.program, variable)) : "";
    if (!obstacle.empty()) sema.report(Diag::BadInterfaceType, variable.range, {side.subject(), obstacle});
  }
  bind_variable(sema, add_located(sema, qualifiers, variable));
}

void check_repeated_slot(Sema& sema, const Qualifiers& qualifiers, const Variable& earlier, SourceRange range) {
  const Slot given = qualifiers.slot();
  const auto differs = [&](uint32_t Slot::*number) {
    return given.*number != Slot::kNone && given.*number != earlier.slot.*number;
  };
  if (!(given.flags - earlier.slot.flags).empty() ||
      std::ranges::any_of(std::array{&Slot::location, &Slot::component, &Slot::index, &Slot::xfb_offset}, differs)) {
    sema.tolerate(Diag::RedeclaredElsewhere, range, {earlier.name});
    sema.note(Diag::DeclaredHere, earlier.range, {earlier.name});
  }
}

void check_stage_block_qualifiers(Sema& sema, const Qualifiers& qualifiers, Storage storage) {
  const Side side(sema, storage);
  const SourceRange range = qualifiers.range(side.is_input ? Qualifier::In : Qualifier::Out);
  const std::string_view subject = info(storage).block_description;
  QualifierSet allowed = block_qualifiers(side);
  if (side.has_task_block() && qualifiers.has(Qualifier::PerTask))
    allowed = (allowed - Qualifier::Location) | kTaskBlockLayout | Qualifier::PerTask;
  if (!qualifiers.allow_only(sema, allowed, subject, {Qualifier::Precise, Qualifier::Precision, Qualifier::Coherent}))
    return;
  if (side.is_varying()) {
    sema.require(Feature::InterfaceBlocks, range, subject);
  } else {
    sema.report(Diag::InterfaceBlockNotAllowed, range, {side.subject()});
    qualifiers.mark_faulty();
  }
}

void qualify_stage_member(Sema& sema, const Qualifiers& block, const Qualifiers& qualifiers, Member& member) {
  const Side side(sema, interface_storage(sema, block).value_or(Storage::Input));
  QualifierSet allowed =
      value_qualifiers(sema, side) - QualifierSet{Qualifier::PerVertex, Qualifier::Patch, Qualifier::DecorateId};
  if (block.has(Qualifier::PerTask)) {
    allowed.remove({Qualifier::Location, Qualifier::Component});
    allowed.add({Qualifier::PerTask, Qualifier::Majorness, Qualifier::Offset, Qualifier::Align});
    member.majorness =
        qualifiers.value_or(Qualifier::Majorness, block.value_or(Qualifier::Majorness, Majorness::Column));
    member.offset = qualifiers.value(Qualifier::Offset);
    member.align = qualifiers.value(Qualifier::Align).value_or(block.value(Qualifier::Align).value_or(0));
  }
  qualifiers.allow_only(sema, allowed, "a member of this block", kMemoryQualifiers | Qualifier::Set);
  member.slot = qualifiers.slot();
  member.slot.flags.add(block.slot().flags & kFlagsOfMembers);
  if (block.has(Qualifier::Patch)) member.slot.flags.add(SlotFlag::Patch);
  if (qualifiers.has(Qualifier::Location))
    sema.require(Feature::MemberLocations, qualifiers.range(Qualifier::Location), "the location of a member");
  if (!side.is_input) check_member_output(sema, block, qualifiers, member.slot);

  const Declarator declarator{member.name, member.type, member.range};
  // What is or may be a built-in has rules of its own.
  const bool is_decorated_builtin =
      gives_place(sema.program, member.decorations) && !qualifiers.has(Qualifier::Location);
  if (block.has_error() || is_decorated_builtin ||
      (side.is_of_mesh() && find_builtin_variable(sema.program.names[member.name], side.stage)))
    return;
  if (!check_type(sema, side, declarator)) {
    member.type = kErrorType;
  } else if (!qualifiers.has_error()) {
    // Upstream overlooks the members of a block, so real shaders leave this out.
    if (lacks_flat(sema, side, member.type, member.slot.flags | block.slot().flags) &&
        !forbids_interpolation(sema.program, member.decorations))
      make_flat(sema, Diag::TakenAsFlat, declarator, member.slot.flags);
    check_component(sema, qualifiers, member.type, block.has(Qualifier::Location));
  }
}

VariableId add_stage_block(Sema& sema, const Qualifiers& qualifiers, Variable instance) {
  if (!sema.types.is_block(instance.type)) return add_global(sema, instance);
  if (!qualifiers.has_error() && redeclare_builtin_block(sema, qualifiers, instance)) return {};
  const TypeId block = sema.types.innermost(instance.type);
  for (const Member& member : sema.types.struct_of(block).members) sema.check_reserved(member.name, member.range);
  if (qualifiers.has(Qualifier::PerTask)) lay_out_task_block(sema, qualifiers, block);
  instance.slot = qualifiers.slot();
  return add_located(sema, qualifiers, instance);
}

void make_invariant(Sema& sema, Symbol symbol, SourceRange range) {
  Variable& variable = sema.program.variables[symbol.variable()];
  if (variable.type == kErrorType) return;
  if (!has_trait(variable.storage, StorageTrait::StageInterface) ||
      !may_be_invariant(sema, Side(sema, variable.storage)) || !sema.scopes.is_global()) {
    sema.report(Diag::InvariantNotOutput, range, {range});
    return;
  }
  Member* member =
      symbol.kind == SymbolKind::BlockMember ? &sema.types.edit_struct(variable.type).members[symbol.member] : nullptr;
  if ((member != nullptr ? member->is_used : variable.is_used) && !sema.declared.unit.inherits(symbol.variable()))
    sema.report(Diag::QualifiedAfterUse, range, {range, "make it invariant"});
  if (member != nullptr) {
    member->slot.flags.add(SlotFlag::Invariant);
  } else {
    make_all_invariant(sema.types, variable);
  }
}

bool check_output_write(Sema& sema, ExprId target) {
  Program& program = sema.program;
  Expr step = sema[target];
  ExprId outer_index;
  for (; step.kind != ExprKind::Variable; step = sema[program.operand(step, 0)]) {
    outer_index = step.kind == ExprKind::Index ? program.operand(step, 1) : ExprId();
    if (step.kind != ExprKind::Member) continue;
    const BuiltinVariableId builtin =
        sema.types.struct_of(sema[program.operand(step, 0)].type).members[step.payload].builtin;
    program.entry_point.writes_position |= builtin && builtin == find_builtin_variable("gl_Position", sema.stage());
    if (builtin && sema.stage() == Stage::Mesh) note_mesh_member_write(sema, builtin_variable(builtin), step.range);
  }
  const Variable& output = program.variables[step.variable()];
  const EntryModes modes = output.builtin ? builtin_variable(output.builtin).modes : EntryModes();
  program.entry_point.modes.add(modes);
  if (modes.has(EntryMode::DepthReplacing)) sema.declared.depth_write = step.range;
  if (sema.stage() == Stage::Mesh) check_mesh_output_write(sema, target, output);
  if (!outer_index || sema.stage() != Stage::TessellationControl || !is_per_vertex(sema.stage(), output)) return true;
  const Expr index = sema[outer_index];
  const Expr source = index.kind == ExprKind::Load ? sema[program.operand(index, 0)] : index;
  if (source.kind == ExprKind::Variable &&
      program.variables[source.variable()].builtin == find_builtin_variable("gl_InvocationID", sema.stage()))
    return true;
  sema.report(Diag::OtherVertexOutput, index.range);
  return false;
}

void withdraw_unwritten_builtins(Program& program) {
  for (uint32_t index = 0; index < program.variables.size(); ++index) {
    Variable& variable = program.variables[VariableId(index)];
    if (!variable.builtin || !variable.is_used) continue;
    if ((builtin_variable(variable.builtin).modes - program.entry_point.modes).empty()) continue;
    variable.storage = Storage::Private;
    variable.builtin = {};
    variable.slot = {};
  }
}

void make_outputs_invariant(Program& program) {
  for (uint32_t index = 0; index < program.variables.size(); ++index) {
    Variable& variable = program.variables[VariableId(index)];
    if (variable.storage == Storage::Output) make_all_invariant(program.types, variable);
  }
}

}  // namespace glslx
