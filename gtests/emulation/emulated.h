#pragma once

#include <gmock/gmock.h>

#include <cstring>

#include "gtests/support/compile.h"
#include "gtests/support/kernel.h"

namespace glslx::test {

struct Emulated {
  bool optimises = false;
  bool has_dot_product = false;
  /// If not zero, the macro `SCOPE` is workgroup scope, with so many invocations. Else the workgroup is one subgroup.
  uint32_t workgroup = 0;
  /// The workgroup's size is the specialization constant 100.
  bool is_workgroup_specialized = false;
  bool refuses_warnings = false;
};

/// Compiles for the subgroup size under test, so that lavapipe can run the result. The source needs no extension lines.
Words compile_emulated(const std::string& source, const Emulated& how = {});

/// A regular expression for all that emulation must remove from a disassembly.
inline constexpr const char* kEmulatedAway =
    "CooperativeMatrix|cooperative_matrix|Tensor[A-Z]|tensor_addressing|BFloat16[A-Z]|Float[468]E|MXInt8E";

template <class Out, class In>
std::vector<Out> run_on(const Words& module, const std::vector<In>& input, size_t outputs,
                        const std::map<uint32_t, uint32_t>& constants = {}) {
  const std::vector<std::byte> bytes = lavapipe().run({.module = module,
                                                       .input = std::as_bytes(std::span(input)),
                                                       .output_size = outputs * sizeof(Out),
                                                       .constants = constants});
  std::vector<Out> values(outputs);
  std::memcpy(values.data(), bytes.data(), bytes.size());
  return values;
}

}  // namespace glslx::test
