#include "SPIRV/emulate/emulate.h"

#include <algorithm>
#include <bit>
#include <memory>

#include "SPIRV/emulate/decode_functions.h"
#include "SPIRV/emulate/operations.h"
#include "SPIRV/emulate/tensor_state.h"
#include "SPIRV/module/globals.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/module/workgroup.h"
#include "SPIRV/passes/passes.h"
#include "SPIRV/rewrite/materialize.h"
#include "SPIRV/rewrite/to_arrays.h"
#include "SPIRV/rewrite/understood.h"
#include "SPIRV/rewrite/withdraw.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

class Emulator {
 public:
  Emulator(Module& module, const Assumptions& assumptions, const EmulationOptions& options, Findings& findings,
           std::set<ResultId> types)
      : module_(module),
        findings_(findings),
        editor_(module, findings),
        facts_(module, assumptions),
        emulation_{editor_, facts_, options},
        contained_(module, std::nullopt, findings),
        types_(std::move(types)) {}

  void run(bool emulates_tensors, const std::vector<DecodeCopy>& decode_copies) {
    for (const ResultId type : types_) admit(known_matrix(module_, type));
    if (emulates_tensors) check_tensor_types(emulation_);
    if (editor_.has_failed()) return;
    materialize_lengths(editor_, [&](const MatrixType& type) {
      return types_.contains(type.id) ? tiles_for(type.id).of(type.id).length
                                      : editor_.uint_product(type.rows, type.columns);
    });
    materialize_matrices(editor_, types_);
    emulation_.packed = choose_packed_types(module_, contained_, types_);
    redirect_decode_loads(emulation_.aliases, decode_copies);
    editor_.rewrite_blocks([&](InstId inst) {
      if (!emulates_tensors || !emulate_tensor_setter(emulation_, inst)) rewrite(inst);
    });
    if (editor_.has_failed()) return;
    editor_.define_helpers();

    for (const ResultId type : types_) {
      const Tile tile = tiles_for(type).of(type);
      module_.rewrite(module_.definition(type), Op::TypeArray, {tile.component, tile.length});
    }
    if (emulates_tensors) rewrite_tensor_types(emulation_);
  }

 private:
  bool has_workgroup_scope(const MatrixType& type) const {
    return facts_.values().value(type.scope) == word(Scope::Workgroup);
  }
  Tiles& tiles_for(ResultId type) {
    return *(has_workgroup_scope(known_matrix(module_, type)) ? workgroup_ : subgroup_);
  }

  void admit(const MatrixType& type) {
    const InstId inst = module_.definition(type.id);
    const Word width = width_of(module_, type.component);
    if (type.dialect == MatrixDialect::Intel || module_.has(Capability::Kernel)) {
      editor_.refuse(inst, {"only the KHR and NV matrices of shaders are emulated"});
    } else if (width != 8 && width != 16 && width != 32) {
      editor_.refuse(inst, {"components of ", facts_.glsl_name(type.component),
                            " are not emulated; only those of 8 to 32 bits are"});
    } else if (has_workgroup_scope(type)) {
      if (!workgroup_) workgroup_ = std::make_unique<Tiles>(emulation_, LaneGroup::workgroup(editor_, facts_, inst));
    } else if (facts_.values().value(type.scope) != word(Scope::Subgroup)) {
      editor_.refuse(inst, {"this scope is not emulated; only subgroup and workgroup scope are"});
    } else if (!subgroup_) {
      admit_subgroups(inst, emulation_.options.subgroup_size);
    }
  }

  void admit_subgroups(InstId type, Word size) {
    const bool is_allowed =
        std::has_single_bit(size) && size >= limits::kSmallestSubgroup && size <= limits::kLargestSubgroup;
    subgroup_ = std::make_unique<Tiles>(emulation_,
                                        LaneGroup::subgroup(editor_, is_allowed ? size : limits::kSmallestSubgroup));
    if (!is_allowed)
      return editor_.refuse(type, {"emulation needs --subgroup-size, a power of two from 4 to 128",
                                   size != 0 ? ", and not " + std::to_string(size) : ""});
    // A host that patches the size leaves it at 1, and one that specializes it knows the subgroup's.
    const WorkgroupExtent x = workgroup_size(module_)[0];
    const Word width = x.constant != 0 ? facts_.proved(x.constant).value_or(0) : x.literal;
    if (width > 1 && width % size != 0) {
      findings_.report_on_workgroup(
          FindingId::PartialSubgroup, 0,
          {"emulation gives wrong values unless subgroups are full, but the workgroup's X size ", std::to_string(width),
           " is no multiple of ", std::to_string(size)});
    }
  }

  void rewrite(InstId id) {
    const auto [operation, type] = classify_user(module_, contained_, module_[id]);
    if (!types_.contains(type)) return;
    Tiles& tiles = tiles_for(type);
    switch (operation) {
      case MatrixOperation::None: return;
      case MatrixOperation::Access: return emulate_access(tiles, id);
      case MatrixOperation::TensorAccess: return emulate_tensor_access(tiles, id);
      case MatrixOperation::MulAdd: return emulate_mul_add(tiles, id);
      case MatrixOperation::Length: return emulate_length(tiles, id);
      case MatrixOperation::Indexing: return emulate_indexing(tiles, id, contained_.follow(module_[id]));
      case MatrixOperation::Componentwise: return emulate_componentwise(tiles, id);
      case MatrixOperation::PerElement: return emulate_per_element(tiles, id);
      case MatrixOperation::Reduce: return emulate_reduce(tiles, id);
      case MatrixOperation::Coordinate: return emulate_get_coordinate(tiles, id);
      case MatrixOperation::Other: break;
    }
    const auto needed = needs_at(info_of(module_[id].opcode).needs).capabilities();
    const bool is_qcom = std::ranges::count(needed, Capability::CooperativeMatrixConversionQCOM) != 0;
    editor_.refuse(id,
                   {is_qcom ? "QCOM's conversions are not emulated" : "this operation on a matrix is not emulated"});
  }

  Module& module_;
  Findings& findings_;
  Editor editor_;
  const Inspector facts_;
  Emulation emulation_;
  const ContainedMatrices contained_;
  const std::set<ResultId> types_;
  std::unique_ptr<Tiles> subgroup_;
  std::unique_ptr<Tiles> workgroup_;
};

}  // namespace

bool has_tensor_types(const Module& module) {
  return std::ranges::any_of(module.section(Section::Globals),
                             [&](InstId inst) { return is_tensor_type(module[inst].opcode); });
}

void emulate_matrices(Module& module, const Assumptions& assumptions, const EmulationOptions& options,
                      Findings& findings, const std::function<bool(ResultId type)>& stays) {
  if (!is_understood(module, findings)) return;
  std::set<ResultId> types;
  for (const InstId inst : module.section(Section::Globals)) {
    const ResultId type = module[inst].result;
    if (matrix_type(module, type) && !(stays && stays(type))) types.insert(type);
  }
  bool emulates_tensors = true;
  for_each_in_functions(module, [&](InstId inst) {
    if (is_tensor_access(module[inst].opcode))
      emulates_tensors &= types.contains(tensor_access(module, module[inst]).type);
    // These work on arrays, but come with the extension for matrices.
    if (!stays && (module[inst].opcode == Op::BitCastArrayQCOM || module[inst].opcode == Op::ExtractSubArrayQCOM))
      findings.report(FindingId::CannotConvert, inst, {"QCOM's conversions are not emulated"});
  });
  inline_array_parameters(module);
  const std::vector<DecodeCopy> copies = emulates_tensors ? copy_decode_functions(module) : std::vector<DecodeCopy>();
  Emulator(module, assumptions, options, findings, types).run(emulates_tensors, copies);
  if (findings.error_count() != 0) return;

  if (!copies.empty()) prune_functions(module);
  if (emulates_tensors) withdraw_extension(module, "SPV_NV_tensor_addressing");
  for (const MatrixDialect dialect : {MatrixDialect::Khr, MatrixDialect::Nv}) withdraw_declarations(module, dialect);
  if (!types.empty())
    module.set_version_word(std::max(module.version_word(), Target{.spirv_minor = Target::kSubgroups}.version_word()));
  sort_globals(module);
  remove_dangling_attachments(module);
}

}  // namespace glslx::spirv
