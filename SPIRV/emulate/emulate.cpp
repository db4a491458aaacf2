#include "SPIRV/emulate/emulate.h"

#include <algorithm>
#include <bit>

#include "SPIRV/emulate/operations.h"
#include "SPIRV/module/globals.h"
#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/module/workgroup.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/rewrite/array_access.h"
#include "SPIRV/rewrite/materialize.h"
#include "SPIRV/rewrite/understood.h"
#include "SPIRV/rewrite/withdraw.h"

namespace glslx::spirv {
namespace {

constexpr Word kSmallestSubgroup = 4;
constexpr Word kLargestSubgroup = 128;

/// A helper can reach an array only from its variable, so no call may stand between that and the access.
void inline_array_parameters(Module& module) {
  bool is_needed = false;
  for_each_in_functions(module, [&](InstId inst) {
    const MatrixRole role = classify(module[inst].opcode).role;
    if (role != MatrixRole::Load && role != MatrixRole::Store) return;
    const Instruction& root = module.definition_of(root_of(module, module.operands(inst)[0]));
    is_needed |=
        root.opcode == Op::FunctionParameter && storage_of(module, root.type) != StorageClass::PhysicalStorageBuffer;
  });
  if (!is_needed) return;
  mark_unknown_instructions(module);
  inline_calls(module, [&](const Callee& callee) {
    return std::ranges::any_of(
        module.operands(operand_definition(module, module.definition_of(callee.id), 1)), [&](ResultId type) {
          return pointee_of(module, type) != 0 && storage_of(module, type) != StorageClass::Function;
        });
  });
  prune_functions(module);
}

class Emulator {
 public:
  Emulator(Module& module, const Assumptions& assumptions, Word subgroup_size, Findings& findings)
      : module_(module),
        editor_(module, findings),
        tiles_(editor_, subgroup_size),
        facts_(module, assumptions),
        contained_(module, std::nullopt, findings) {}

  void run() {
    std::vector<InstId> types;
    for (const InstId inst : module_.section(Section::Globals)) {
      if (const std::optional<MatrixType> type = matrix_type(module_, module_[inst].result)) {
        check_type(inst, *type);
        types.push_back(inst);
      }
    }
    if (editor_.has_failed()) return;
    materialize_lengths(editor_, [&](const MatrixType& type) { return tiles_.of(type.id).length; });
    // The constant of an array must list all its elements, and their number may be specialized.
    materialize_constants(
        editor_, [&](const Instruction& inst) { return inst.opcode != Op::ConstantNull && touches_matrix(inst); });
    editor_.rewrite_blocks([&](InstId inst) { rewrite(inst); });
    if (editor_.has_failed()) return;
    editor_.define_helpers();

    for (const InstId inst : types) {
      const Tile tile = tiles_.of(module_[inst].result);
      module_.rewrite(inst, Op::TypeArray, {tile.component, tile.length});
    }
    for (const MatrixDialect dialect : {MatrixDialect::Khr, MatrixDialect::Nv}) withdraw_declarations(module_, dialect);
    module_.set_version_word(
        std::max(module_.version_word(), Target{.spirv_minor = Target::kSubgroups}.version_word()));
    sort_globals(module_);
    remove_dangling_attachments(module_);
  }

 private:
  void check_type(InstId inst, const MatrixType& type) {
    const Instruction& component = module_.definition_of(type.component);
    if (type.dialect == MatrixDialect::Intel || module_.has(Capability::Kernel)) {
      editor_.refuse(inst, {"only the KHR and NV matrices of shaders are emulated"});
    } else if (facts_.values().value(type.scope) != word(Scope::Subgroup)) {
      editor_.refuse(inst, {facts_.values().value(type.scope) == word(Scope::Workgroup) ? "workgroup" : "this",
                            " scope is not emulated; only subgroup scope is"});
    } else if (encoding_of(module_, component) || width_of(module_, component) > 32 ||
               width_of(module_, component) < 8) {
      editor_.refuse(inst, {"components of ", facts_.describe(type.component),
                            " are not emulated; only f16, f32 and integers of 8 to 32 bits are"});
    }
  }

  /// Whether its result or an operand is a matrix itself.
  bool touches_matrix(const Instruction& inst) const {
    bool touches = matrix_type(module_, inst.type).has_value();
    for_each_id_operand(module_, inst, [&](ResultId id) { touches |= matrix_type_of(module_, id).has_value(); });
    return touches;
  }

  void rewrite(InstId id) {
    const Instruction inst = module_[id];
    switch (classify(inst.opcode).role) {
      case MatrixRole::Load:
      case MatrixRole::Store: return emulate_access(tiles_, facts_, id);
      case MatrixRole::MulAdd: return emulate_mul_add(tiles_, facts_, id);
      case MatrixRole::Length: return emulate_length(tiles_, id);
      case MatrixRole::Type:
      case MatrixRole::None: break;
    }
    if (ContainedMatrices::selects_part(inst.opcode)) {
      if (const ContainedMatrices::Path path = contained_.follow(inst); path.matrix != 0)
        emulate_indexing(tiles_, id, path);
    } else if (touches_matrix(inst) && !is_non_semantic(module_, inst)) {
      rewrite_operation(id);
    }
  }

  void rewrite_operation(InstId id) {
    const Op opcode = module_[id].opcode;
    const bool gives_matrix = matrix_type(module_, module_[id].type).has_value();
    const bool takes_matrix = matrix_type_of(module_, module_.operands(id)[0]).has_value();
    switch (opcode) {
      case Op::Load:
      case Op::Store:
      case Op::Phi:
      case Op::Undef:
      case Op::CopyObject:
      case Op::FunctionCall:
      case Op::ReturnValue: return;
      case Op::CompositeConstruct:
      case Op::CompositeConstructReplicateEXT:
      case Op::Select: return gives_matrix ? emulate_componentwise(tiles_, id) : void();
      case Op::CooperativeMatrixLoadTensorNV:
      case Op::CooperativeMatrixStoreTensorNV: return editor_.refuse(id, {"tensor addressing is not emulated"});
      default: break;
    }
    if (takes_matrix && opcode == Op::CooperativeMatrixGetCoordinateEXT) return emulate_get_coordinate(tiles_, id);
    if (takes_matrix && gives_matrix) {
      if (opcode == Op::CooperativeMatrixReduceNV) return emulate_reduce(tiles_, id);
      if (opcode == Op::CooperativeMatrixPerElementOpNV) return emulate_per_element(tiles_, id);
      if (is_matrix_arithmetic(opcode) || is_matrix_cast(opcode) || opcode == Op::MatrixTimesScalar ||
          opcode == Op::CooperativeMatrixConvertNV || opcode == Op::CooperativeMatrixTransposeNV) {
        return emulate_componentwise(tiles_, id);
      }
    }
    editor_.refuse(id, {"this instruction is not emulated"});
  }

  Module& module_;
  Editor editor_;
  Tiles tiles_;
  const Inspector facts_;
  const ContainedMatrices contained_;
};

}  // namespace

void emulate_matrices(Module& module, const Assumptions& assumptions, Word subgroup_size, Findings& findings) {
  if (!std::has_single_bit(subgroup_size) || subgroup_size < kSmallestSubgroup || subgroup_size > kLargestSubgroup) {
    return findings.report(FindingId::CannotConvert, {},
                           {"emulation needs --subgroup-size, a power of two from 4 to 128"});
  }
  if (!is_understood(module, findings)) return;
  for_each_in_functions(module, [&](InstId inst) {
    const auto needed = needs_at(info_of(module[inst].opcode).needs).capabilities();
    if (std::ranges::count(needed, Capability::CooperativeMatrixConversionQCOM) == 0) return;
    findings.report(FindingId::CannotConvert, inst, {"QCOM's conversions are not emulated"});
  });
  inline_array_parameters(module);
  // A host that patches the size leaves it at 1, and one that specializes it knows the subgroup's.
  const WorkgroupExtent x = workgroup_size(module)[0];
  const Word width = x.constant != 0 ? integer_constant(module, x.constant).value_or(0) : x.literal;
  if (width > 1 && width % subgroup_size != 0) {
    findings.report(FindingId::PartialSubgroup, {},
                    {"emulation gives wrong values unless subgroups are full, but the workgroup's X size ",
                     std::to_string(width), " is no multiple of ", std::to_string(subgroup_size)});
  }
  Emulator(module, assumptions, subgroup_size, findings).run();
}

}  // namespace glslx::spirv
