#pragma once

#include <optional>

#include "SPIRV/lower/constant.h"
#include "SPIRV/lower/context.h"
#include "SPIRV/lower/type.h"

namespace glslx::spirv {

class InterfaceLowering;

/// What a shader spells out with GL_EXT_spirv_intrinsics. Its author answers for whether that is valid.
class IntrinsicLowering : LoweringPart {
 public:
  IntrinsicLowering(LoweringContext& context, TypeLowering& type_ids, ConstantLowering& constants,
                    InterfaceLowering& globals)
      : LoweringPart(context), type_ids_(type_ids), constants_(constants), globals_(globals) {}

  /// Declares the capabilities and extensions that it lists.
  const Intrinsic& require(IntrinsicId id);
  ResultId type(TypeId id);
  void decorate(ResultId target, List<IntrinsicId> decorations, std::optional<Word> member = std::nullopt);
  /// The execution modes, and the globals that have decorations.
  void declare_for_module(ResultId entry);

 private:
  Words operands_of(const Intrinsic& intrinsic);

  TypeLowering& type_ids_;
  ConstantLowering& constants_;
  InterfaceLowering& globals_;
};

}  // namespace glslx::spirv
