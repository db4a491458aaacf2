#pragma once

#include <functional>

#include "SPIRV/matrix/inspector.h"

namespace glslx::spirv {

/// The shared memory that workgroup scope adds at most, and the largest workgroup for which that is enough.
inline constexpr Word kMostExchangeBytes = 8192;
inline constexpr Word kMostInvocations = 1024;

struct EmulationOptions {
  Word subgroup_size = 0;  ///< Only matrices of subgroup scope need it.
  bool has_integer_dot_product = false;
  /// A driver for a CPU takes far longer to compile large unrolled code than to run the loops.
  bool is_for_cpu = false;
};

/// Whether the module has the types of tensor layouts or views.
bool has_tensor_types(const Module& module);

/// Replaces the KHR and NV matrices of a module that passes `verify_matrices` by arrays, and its tensor layouts and
/// views by structs. After an error the module is of no use. Its new requirements are still to be declared.
///
/// The matrix types that `stays` picks are left. No instruction may mix them with the others, and they must have all
/// tensor accesses or none.
void emulate_matrices(Module& module, const Assumptions& assumptions, const EmulationOptions& options,
                      Findings& findings, const std::function<bool(ResultId type)>& stays = {});

}  // namespace glslx::spirv
