#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "gtests/support/shader_file.h"
#include "runner/device.h"

namespace glslx::test {

/// The packaged lavapipe, opened on first use: `lavapipe().run({.module = ..., .input = ..., .output_size = ...})`.
const runner::Device& lavapipe();

/// The extensions that the tests enable beyond the runner's own.
std::span<const runner::FeatureGroup> further_features();

/// 8, unless GLSLANG_EXT_TEST_SUBGROUP_SIZE says otherwise. A process can have only one.
uint32_t tested_subgroup_size();
/// The same, or 8 if that is more than lavapipe can have.
uint32_t lavapipe_subgroup_size();

/// False for the kernels with NV matrices, which lavapipe lacks, and for those that it runs only emulated.
bool runs_on_lavapipe(const std::filesystem::path& kernel);

/// Runs a module as the kernel's `// run:` comment says, and returns the output buffer.
std::vector<std::byte> run_kernel(const ShaderFile& kernel, const Words& module,
                                  const runner::Device& device = lavapipe());

/// In lower-case hexadecimal.
std::string sha256(std::span<const std::byte> bytes);

}  // namespace glslx::test
