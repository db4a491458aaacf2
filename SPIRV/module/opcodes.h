#pragma once

#include "SPIRV/module/grammar.h"

// Kinds of opcodes, from the grammar's classes where those fit. No other code relies on how opcodes are numbered.

namespace glslx::spirv {

/// Extensions put instructions with other traits, such as matrix operations, into the same classes.
inline bool is_in_core_class(Op opcode, OpcodeClass which) {
  const OpcodeInfo& info = info_of(opcode);
  return info.is_core && info.opcode_class == which;
}

/// A conversion, or an arithmetic, relational, logical or bit operation, of core SPIR-V.
inline bool is_computation(Op opcode) {
  const OpcodeInfo& info = info_of(opcode);
  using enum OpcodeClass;
  const OpcodeClass which = info.opcode_class;
  return info.is_core && (which == Conversion || which == Arithmetic || which == RelationalAndLogical || which == Bit);
}

/// Its variables are handles, such as images, or arrays of them.
inline bool holds_handles(StorageClass storage) {
  return storage == StorageClass::UniformConstant || storage == StorageClass::TileAttachmentQCOM;
}

inline bool is_access_chain(Op opcode) { return opcode == Op::AccessChain || opcode == Op::InBoundsAccessChain; }

inline bool is_return(Op opcode) { return opcode == Op::Return || opcode == Op::ReturnValue; }

/// It ends its block and the invocation, from whichever function.
inline bool ends_invocation(Op opcode) {
  switch (opcode) {
    case Op::Kill:
    case Op::TerminateInvocation:
    case Op::IgnoreIntersectionKHR:
    case Op::TerminateRayKHR:
    case Op::EmitMeshTasksEXT:
    case Op::AbortKHR: return true;
    default: return false;
  }
}

inline bool is_shift(Op opcode) {
  return opcode == Op::ShiftRightLogical || opcode == Op::ShiftRightArithmetic || opcode == Op::ShiftLeftLogical;
}

inline bool is_scalar_type(Op opcode) {
  return opcode == Op::TypeBool || opcode == Op::TypeInt || opcode == Op::TypeFloat;
}

inline bool is_vector_type(Op opcode) { return opcode == Op::TypeVector || opcode == Op::TypeVectorIdEXT; }
inline bool is_array_type(Op opcode) { return opcode == Op::TypeArray || opcode == Op::TypeRuntimeArray; }

/// Cooperative matrices and vectors do not count.
inline bool is_scalar_vector_or_matrix_type(Op opcode) {
  return is_scalar_type(opcode) || opcode == Op::TypeVector || opcode == Op::TypeMatrix;
}

/// A specialization constant that a pipeline can set.
inline bool is_settable_constant(Op opcode) {
  return opcode == Op::SpecConstantTrue || opcode == Op::SpecConstantFalse || opcode == Op::SpecConstant;
}

inline bool is_specialization(Op opcode) {
  switch (opcode) {
    case Op::SpecConstantComposite:
    case Op::SpecConstantCompositeReplicateEXT:
    case Op::SpecConstantOp: return true;
    default: return is_settable_constant(opcode);
  }
}

/// Specialization constants count too.
inline bool is_constant(Op opcode) {
  switch (opcode) {
    case Op::ConstantTrue:
    case Op::ConstantFalse:
    case Op::Constant:
    case Op::ConstantComposite:
    case Op::ConstantCompositeReplicateEXT:
    case Op::ConstantSampler:
    case Op::ConstantNull: return true;
    default: return is_specialization(opcode);
  }
}

/// It samples, fetches from or asks about an image, or makes a handle of one. Storage and sparse accesses do not count.
inline bool is_texture_instruction(Op opcode) {
  switch (opcode) {
    case Op::SampledImage:
    case Op::Image:
    case Op::ImageSampleImplicitLod:
    case Op::ImageSampleExplicitLod:
    case Op::ImageSampleDrefImplicitLod:
    case Op::ImageSampleDrefExplicitLod:
    case Op::ImageSampleProjImplicitLod:
    case Op::ImageSampleProjExplicitLod:
    case Op::ImageSampleProjDrefImplicitLod:
    case Op::ImageSampleProjDrefExplicitLod:
    case Op::ImageFetch:
    case Op::ImageGather:
    case Op::ImageDrefGather:
    case Op::ImageGatherQCOM:
    case Op::ImageSampleFootprintNV:
    case Op::ImageQueryFormat:
    case Op::ImageQueryOrder:
    case Op::ImageQuerySizeLod:
    case Op::ImageQuerySize:
    case Op::ImageQueryLod:
    case Op::ImageQueryLevels:
    case Op::ImageQuerySamples: return true;
    default: return false;
  }
}

/// A reduction or a scan over a subgroup.
inline bool is_group_arithmetic(Op opcode) {
  switch (opcode) {
    case Op::GroupNonUniformIAdd:
    case Op::GroupNonUniformFAdd:
    case Op::GroupNonUniformIMul:
    case Op::GroupNonUniformFMul:
    case Op::GroupNonUniformSMin:
    case Op::GroupNonUniformUMin:
    case Op::GroupNonUniformFMin:
    case Op::GroupNonUniformSMax:
    case Op::GroupNonUniformUMax:
    case Op::GroupNonUniformFMax:
    case Op::GroupNonUniformBitwiseAnd:
    case Op::GroupNonUniformBitwiseOr:
    case Op::GroupNonUniformBitwiseXor:
    case Op::GroupNonUniformLogicalAnd:
    case Op::GroupNonUniformLogicalOr:
    case Op::GroupNonUniformLogicalXor: return true;
    default: return false;
  }
}

inline bool is_matrix_cast(Op opcode) {
  switch (opcode) {
    case Op::ConvertFToU:
    case Op::ConvertFToS:
    case Op::ConvertSToF:
    case Op::ConvertUToF:
    case Op::UConvert:
    case Op::SConvert:
    case Op::FConvert:
    case Op::Bitcast: return true;
    default: return false;
  }
}

/// The instructions that work on cooperative matrices component by component.
inline bool is_matrix_arithmetic(Op opcode) {
  switch (opcode) {
    case Op::SNegate:
    case Op::FNegate:
    case Op::IAdd:
    case Op::FAdd:
    case Op::ISub:
    case Op::FSub:
    case Op::IMul:
    case Op::FMul:
    case Op::UDiv:
    case Op::SDiv:
    case Op::FDiv: return true;
    default: return false;
  }
}

}  // namespace glslx::spirv
