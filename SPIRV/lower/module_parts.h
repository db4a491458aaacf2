#pragma once

#include <optional>

#include "SPIRV/lower/constant.h"
#include "SPIRV/lower/context.h"
#include "SPIRV/lower/debugger_info.h"
#include "SPIRV/lower/function_queue.h"
#include "SPIRV/lower/interface.h"
#include "SPIRV/lower/intrinsic.h"
#include "SPIRV/lower/type.h"

namespace glslx::spirv {

/// The parts of lowering that last for the whole module, joined to each other.
struct ModuleParts {
  LoweringContext& context;
  TypeLowering type_ids{context, constants, intrinsics};
  ConstantLowering constants{context, type_ids};
  IntrinsicLowering intrinsics{context, type_ids, constants, globals};
  InterfaceLowering globals{context, type_ids, constants, intrinsics, debugger};
  FunctionQueue functions{context.module};
  std::optional<DebuggerInfo> debugger{};
};

}  // namespace glslx::spirv
