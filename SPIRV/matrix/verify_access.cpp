// The rules of loads and stores.

#include <bit>

#include "SPIRV/matrix/verifier.h"
#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/scalar_operation.h"

namespace glslx::spirv {

void Verifier::check_access(MatrixOpcode kind) {
  const bool is_store = kind.role == MatrixRole::Store;
  const MatrixAccess access = matrix_access(module_, inst());
  const std::optional<MatrixType> type =
      is_store ? expect_matrix(FindingId::StoredObject, "the stored object", access.type, kind.dialect)
               : expect_matrix(FindingId::LoadResult, "the result", access.type, kind.dialect);
  check_pointer(access, type.value_or(MatrixType{.dialect = kind.dialect}));
  check_memory_operands(access, is_store);
  const ResultId stride_type = module_.type_of(access.stride);
  if (stride_type != 0 && !is_integer(stride_type)) {
    report(FindingId::Stride, {"Stride must be an integer scalar, but it is ", facts_.describe(stride_type)});
  }

  const Instruction& layout = module_.definition_of(access.layout);
  if (kind.dialect == MatrixDialect::Khr) {
    check_khr_layout(access, is_store);
  } else if (kind.dialect == MatrixDialect::Intel) {
    if (access.scope != 0) check_integer_constant(FindingId::Scope, "Scope", access.scope, true);
    if (check_integer_constant(FindingId::Layout, "Layout", access.layout, true) && facts_.proved(access.layout) > 3U) {
      findings_.report(FindingId::UnknownLayout, current_,
                       {"the layout ", facts_.number(access.layout), " is not known"});
    }
    return;
  } else if (!is_constant(layout.opcode) || module_.opcode_of(layout.type) != Op::TypeBool) {
    report(FindingId::ColumnMajor, {"ColumnMajor must be a boolean constant, but it is ", name_of(layout.opcode),
                                    " of ", facts_.describe(layout.type)});
  }
  const uint64_t order = facts_.proved(access.layout).value_or(UINT64_MAX);
  if (type && order <= 1 && !declared_.has(Capability::Kernel)) check_stride_alignment(access, *type, order == 1);
}

void Verifier::check_pointer(const MatrixAccess& access, const MatrixType& type) {
  const Instruction& pointer = module_.definition_of(module_.type_of(access.pointer));
  if (pointer.result == 0) return;
  if (pointer.opcode != Op::TypePointer && pointer.opcode != Op::TypeUntypedPointerKHR) {
    return report(FindingId::Pointer, {"Pointer must be a pointer, but it is ", facts_.describe(pointer.result)});
  }
  const Instruction& pointee = operand_definition(module_, pointer, 1);
  const Instruction& scalar = pointee.opcode == Op::TypeVector ? operand_definition(module_, pointee, 0) : pointee;
  if (pointee.result != 0 && width_of(module_, scalar) == 0 &&
      (type.dialect != MatrixDialect::Intel || type.is_first_intel_form())) {
    report(FindingId::Pointee, {"Pointer must point to a scalar or a vector of numbers, but its pointee is ",
                                facts_.describe(pointee.result)});
  }

  const StorageClass storage = storage_of(module_, pointer.result);
  const bool is_intel = type.dialect == MatrixDialect::Intel;
  if (storage == StorageClass::Workgroup || storage == StorageClass::StorageBuffer ||
      storage == StorageClass::PhysicalStorageBuffer ||
      (is_intel && (storage == StorageClass::CrossWorkgroup || storage == StorageClass::Generic))) {
    return;
  }
  // For KHR the limit is Vulkan's, and not the extension's.
  if (type.dialect == MatrixDialect::Khr && declared_.has(Capability::Kernel)) return;
  report(FindingId::StorageClass,
         {"the storage class of Pointer must be Workgroup, ", is_intel ? "CrossWorkgroup, Generic, " : "",
          "StorageBuffer or PhysicalStorageBuffer, but it is ", name_of(OperandKind::StorageClass, word(storage))});
}

void Verifier::check_khr_layout(const MatrixAccess& access, bool is_store) {
  if (!check_integer_constant(FindingId::Layout, "MemoryLayout", access.layout, true) || !facts_.proved(access.layout))
    return;
  const auto layout = static_cast<Word>(facts_.proved(access.layout).value_or(0));
  const bool is_arm = layout == word(CooperativeMatrixLayout::RowBlockedInterleavedARM) ||
                      layout == word(CooperativeMatrixLayout::ColumnBlockedInterleavedARM);
  if (layout > 1 && !is_arm) {
    if (layout == kPackedIntelLayout && declared_.has(Capability::PackedCooperativeMatrixINTEL)) return;
    return findings_.report(FindingId::UnknownLayout, current_,
                            {"the layout ", facts_.number(access.layout), " is not known"});
  }

  const std::string name = name_of(OperandKind::CooperativeMatrixLayout, layout);
  if (is_arm && !declared_.has(Capability::CooperativeMatrixLayoutsARM)) {
    report(FindingId::Capability, {"the layout ", name, " needs the capability CooperativeMatrixLayoutsARM"});
  }
  if (access.stride == 0) return report(FindingId::StrideRequired, {"the layout ", name, " needs a Stride operand"});
  if (is_arm && !check_integer_constant(FindingId::Stride, "the Stride of a blocked layout", access.stride, false))
    return;
  const std::optional<uint64_t> bits = facts_.proved(access.stride);
  if (!bits) return;
  const Instruction& type = module_.definition_of(module_.type_of(access.stride));
  const bool is_negative = module_.operands(type)[1] != 0 && with_sign(*bits, width_of(module_, type)) < 0;
  if (is_arm && *bits != 1 && *bits != 2 && *bits != 4) {
    report(FindingId::Stride, {"the Stride of ", name, " must be 1, 2 or 4, but it is ", facts_.number(access.stride)});
  } else if (is_negative || (is_store && *bits == 0)) {
    report(FindingId::Stride,
           {is_store ? "the Stride of a store must be above 0" : "the Stride of a load must not be below 0",
            ", but it is ", facts_.number(access.stride)});
  }
}

/// A rule of Vulkan's that holds only where the access runs, so it is a warning.
void Verifier::check_stride_alignment(const MatrixAccess& access, const MatrixType& type, bool is_column_major) {
  const Instruction& pointee = module_.definition_of(pointee_of(module_, module_.type_of(access.pointer)));
  const uint64_t element_bits =
      pointee.opcode == Op::TypeVector
          ? uint64_t{width_of(module_, operand_definition(module_, pointee, 0))} * module_.operands(pointee)[1]
          : width_of(module_, pointee);
  const uint64_t stride = facts_.proved(access.stride).value_or(0) * element_bits / 8;
  const uint64_t line =
      facts_.proved(is_column_major ? type.rows : type.columns).value_or(0) * width_of(module_, type.component) / 8;
  const uint64_t alignment = std::min<uint64_t>(line, 16);
  if (!std::has_single_bit(alignment) || stride % alignment == 0) return;
  findings_.report(FindingId::StrideAlignment, current_,
                   {"Stride comes to ", std::to_string(stride), " bytes, but Vulkan needs a multiple of ",
                    std::to_string(alignment)});
}

void Verifier::check_memory_operands(const MatrixAccess& access, bool is_store) {
  const Word mask = access.memory.empty() ? 0 : access.memory[0];
  const auto has = [&](Word bits) { return (mask & bits) != 0; };
  if (!is_store && has(MemoryAccess::MakePointerAvailable))
    report(FindingId::MakePointerAvailable, {"a load cannot have MakePointerAvailable"});
  if (is_store && has(MemoryAccess::MakePointerVisible))
    report(FindingId::MakePointerVisible, {"a store cannot have MakePointerVisible"});
  const Word scoped = mask & (MemoryAccess::MakePointerAvailable | MemoryAccess::MakePointerVisible);
  if (scoped != 0 && !has(MemoryAccess::NonPrivatePointer)) {
    report(FindingId::NonPrivatePointer,
           {"an access that makes memory available or visible needs NonPrivatePointer too"});
  }

  size_t next = 1;
  if (has(MemoryAccess::Aligned)) {
    if (next == access.memory.size())
      return report(FindingId::Alignment, {"Aligned must be followed by an alignment literal"});
    if (const Word alignment = access.memory[next++]; !std::has_single_bit(alignment)) {
      report(FindingId::Alignment,
             {"the alignment of Aligned must be a power of two, but it is ", std::to_string(alignment)});
    }
  } else if (storage_of(module_, module_.type_of(access.pointer)) == StorageClass::PhysicalStorageBuffer) {
    report(FindingId::Alignment, {"an access to PhysicalStorageBuffer needs Aligned, with its alignment"});
  }
  for (int left = std::popcount(scoped); left > 0; --left) {
    if (next == access.memory.size())
      return report(FindingId::OperandCount, {"MakePointerAvailable or MakePointerVisible lacks its scope"});
    check_integer_constant(FindingId::Scope, "the scope of the memory operands", access.memory[next++], true);
  }
  const Word listed = mask & (MemoryAccess::AliasScopeINTELMask | MemoryAccess::NoAliasINTELMask);
  if (listed != 0 && next + std::popcount(listed) > access.memory.size())
    report(FindingId::OperandCount, {"a memory operand lacks its parameter"});
}

}  // namespace glslx::spirv
