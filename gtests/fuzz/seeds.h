#pragma once

#include <map>
#include <string>
#include <string_view>

#include "gtests/support/random.h"

namespace glslx::test {

/// The bytes of each input that a fuzzer starts from, by a name that can be a file's.
using Seeds = std::map<std::string, std::string>;

/// A seed's random choices depend only on its name, so a new test shader changes no other seed.
Random random_for(std::string_view name);

/// The golden shaders and the kernels. Some also come with their declarations in an included file.
Seeds source_seeds();

/// The pipelines of `Test/drawing` and `Test/tracing`, and golden shaders in pairs and as two units.
Seeds link_seeds();

/// The shaders that have matrices or small floats, and one kernel with each device and each subgroup size.
Seeds emulation_seeds();

/// Shaders and pipelines, each with one of the interfaces.
Seeds replacement_seeds();

/// `Test/modules`, and the modules of the golden shaders and the kernels.
Seeds module_seeds();

/// The files that NumPy wrote in `Test/arrays`.
Seeds npy_seeds();

}  // namespace glslx::test
