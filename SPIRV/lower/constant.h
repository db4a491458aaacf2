#pragma once

#include "SPIRV/lower/context.h"
#include "SPIRV/lower/type.h"

namespace glslx::spirv {

/// The words that stand for a scalar where an instruction takes a literal.
Words literal_words(const Constant& scalar);

/// Constants and specialization expressions, each made on first use.
class ConstantLowering : LoweringPart {
 public:
  ConstantLowering(LoweringContext& context, TypeLowering& type_ids) : LoweringPart(context), type_ids_(type_ids) {}

  ResultId of(ConstantId id);
  ResultId scalar(Scalar scalar, uint64_t bits);
  ResultId specialized(SpecExprId id);
  /// Zero for the length of an unsized array.
  ResultId extent(Extent extent);
  ResultId unsigned_extent(Extent given);
  /// A constant if all its parts are, and else an instruction.
  ResultId composite(TypeId id, List<ResultId> parts);

 private:
  ResultId new_specialized(SpecExprId id);

  TypeLowering& type_ids_;
  SideTable<ConstantId, ResultId> constants_;
  SideTable<SpecExprId, ResultId> spec_exprs_;
};

}  // namespace glslx::spirv
