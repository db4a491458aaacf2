#pragma once

#include <string_view>

#include "glslang_ext/compile.h"
#include "gtests/support/spirv.h"

namespace glslx::test {

/// The default options, but for Vulkan 1.3.
glslang_ext::Options vulkan13();

/// Compiles a source named "test.comp". If that gives a module, it goes through spirv-val, and an invalid one throws.
glslang_ext::Result compile_source(std::string_view source, const glslang_ext::Options& options = vulkan13());

/// The same for a source that must compile: a refusal throws, with the messages.
Words compile_valid(std::string_view source, const glslang_ext::Options& options = vulkan13());

}  // namespace glslx::test
