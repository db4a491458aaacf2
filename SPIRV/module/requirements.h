#pragma once

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Adds the capabilities and extensions that the content of a finished Vulkan compute module needs in its SPIR-V
/// version, and an OpMemoryModel if it has none. What the module declares already stays.
///
/// Where the content leaves a choice, a declaration made beforehand decides it:
/// - VulkanMemoryModel selects that memory model. Cooperative matrices and the model's own operands select it too.
/// - SPV_EXT_cooperative_matrix_maintenance1 takes the place of SPV_NV_cooperative_matrix2 in what the two share.
/// - Kernel makes it a module for OpenCL, which must bring its OpMemoryModel.
/// - Any other capability or extension is used if it is one of those that the grammar lists for a feature.
void declare_requirements(Module& module);

}  // namespace glslx::spirv
