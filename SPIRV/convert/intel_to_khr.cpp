#include "SPIRV/convert/translation.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

enum class Interpretation : uint8_t { None, Tf32, BFloat16 };

/// KHR reaches a component by a run-time index only through a pointer, and its lengths have 32 bits.
void prepare_intel(Editor& editor, const Inspector& /*facts*/) {
  Module& module = editor.module();
  if (!module.has(Capability::Kernel) && !module.has(Capability::VulkanMemoryModel)) {
    editor.refuse(first_matrix_type(module, MatrixDialect::Intel),
                  {"a shader with KHR matrices needs the Vulkan memory model, which this one lacks"});
  }
  for (const InstId inst : module.section(Section::Globals)) {
    const MatrixType type = known_matrix(module, module[inst].result);
    if (type.interpretation != 0 &&
        integer_constant(module, type.interpretation).value_or(UINT32_MAX) > word(Interpretation::BFloat16)) {
      editor.refuse(inst, {"KHR has no packed int2 or int4 components"});
    }
    if (type.use != 0 && !integer_constant(module, type.use)) editor.refuse(inst, {"its Use must not be specialized"});
  }
  editor.rewrite_blocks([&](InstId id) {
    const Instruction inst = module[id];
    const Words operands(module.operands(inst));
    if (inst.opcode == kIntelDialect.length && inst.type != editor.uint_type()) {
      const ResultId length = editor.builder().emit(inst.opcode, editor.uint_type(), operands);
      return module.rewrite(id, width_of(module, inst.type) == 32 ? Op::Bitcast : Op::SConvert, {length});
    }
    if (inst.opcode != Op::VectorExtractDynamic && inst.opcode != Op::VectorInsertDynamic) return;
    const std::optional<MatrixType> type = matrix_type_of(module, operands[0]);
    if (!type) return;
    const ResultId copy = editor.spill(operands[0]);
    const ResultId component = editor.element(copy, type->component, operands.back());
    if (inst.opcode == Op::VectorInsertDynamic) editor.store(component, operands[1]);
    module.rewrite(id, Op::Load, {inst.opcode == Op::VectorInsertDynamic ? copy : component});
  });
}

void translate_intel_mul_add(Editor& editor, const Inspector& before, InstId id) {
  namespace Flag = CooperativeMatrixOperands;
  const Module& old = before.module();
  const Instruction& inst = old[id];
  Word flags = mul_add_flags(old, inst);
  const std::array<MatrixType, 4> types = mul_add_types(old, inst);
  Interpretation kinds[4];
  for (size_t part = 0; part < 4; ++part) {
    kinds[part] = static_cast<Interpretation>(before.proved(types[part].interpretation).value_or(0));
    // These integers only hold the bits of a float.
    if (kinds[part] != Interpretation::None) flags &= ~(1U << part);
    if (part == 3 && before.differ(old.operands(inst)[3], types[part].scope))
      editor.refuse(id, {"its scope is not that of its matrices"});
  }
  if (kinds[0] != kinds[1] || kinds[2] == Interpretation::Tf32 || kinds[3] == Interpretation::Tf32) {
    return editor.refuse(id, {"KHR has no operand for this mix of component interpretations"});
  }
  if (kinds[0] == Interpretation::Tf32) flags |= Flag::MatrixAAndBTF32ComponentsINTEL;
  if (kinds[0] == Interpretation::BFloat16) flags |= Flag::MatrixAAndBBFloat16ComponentsINTEL;
  if (kinds[2] == Interpretation::BFloat16) flags |= Flag::MatrixCBFloat16ComponentsINTEL;
  if (kinds[3] == Interpretation::BFloat16) flags |= Flag::MatrixResultBFloat16ComponentsINTEL;
  rewrite_mul_add(editor, id, flags);
}

/// The KHR layout, or nothing after a refusal.
std::optional<Word> khr_layout_for(Editor& editor, InstId id, IntelLayout layout, Use use) {
  std::string_view reason = "its layout must be a constant that says how memory is arranged";
  switch (layout) {
    case IntelLayout::RowMajor: return word(CooperativeMatrixLayout::RowMajorKHR);
    case IntelLayout::ColumnMajor: return word(CooperativeMatrixLayout::ColumnMajorKHR);
    case IntelLayout::Packed:
    case IntelLayout::PackedB:
      reason = "a packed layout does not suit the use that this matrix has";
      if (use == Use::Accumulator || (use == Use::A && layout == IntelLayout::PackedB)) break;
      // The layout is a plain number, which means nothing without this capability.
      editor.module().require(Capability::PackedCooperativeMatrixINTEL);
      return kPackedIntelLayout;
    case IntelLayout::PackedA: reason = "no draft defines the layout PackedA, so it has no KHR form"; break;
    case IntelLayout::NeedsNumbering:
      reason =
          "MLIR and Intel number RowMajor and ColumnMajor the other way round: give --intel-numbering=mlir or "
          "--intel-numbering=intel";
      break;
    case IntelLayout::Dynamic:
    case IntelLayout::Unknown: break;
  }
  editor.refuse(id, {reason});
  return std::nullopt;
}

void translate_intel(Editor& editor, const Inspector& before, InstId id) {
  const Module& old = before.module();
  Module& module = editor.module();
  if (classify(old[id].opcode).role == MatrixRole::MulAdd) return translate_intel_mul_add(editor, before, id);
  MatrixAccess access = matrix_access(old, old[id]);
  const MatrixType type = known_matrix(old, access.type);
  if (before.differ(access.scope, type.scope)) return editor.refuse(id, {"its scope is not that of its matrix"});
  const ResultId pointee = pointee_of(old, old.type_of(access.pointer));
  if (width_of(old, pointee) != width_of(old, type.component)) {
    return editor.refuse(
        id, {"INTEL does not say whether Stride counts components or pointees, and here their sizes differ: ",
             before.describe(type.component), " and ", before.describe(pointee)});
  }
  const ResultId new_type = access.object != 0 ? module.type_of(module.operands(id)[1]) : module[id].type;
  const uint64_t use = integer_constant(module, known_matrix(module, new_type).use).value_or(0);
  if (const auto layout = khr_layout_for(editor, id, before.intel_layout(type, access.layout), static_cast<Use>(use))) {
    access.layout = editor.number(*layout);
    rewrite_access(editor, id, MatrixDialect::Khr, access);
  }
}

}  // namespace

Translation intel_to_khr() {
  return {MatrixDialect::Intel, MatrixDialect::Khr, prepare_intel, khr_type_like, translate_intel};
}

}  // namespace glslx::spirv
