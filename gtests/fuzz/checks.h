#pragma once

#include <string>
#include <string_view>

#include "glslang_ext/compile.h"
#include "gtests/fuzz/report.h"
#include "gtests/support/spirv.h"

/// The promises that several targets check.
namespace glslx::test {

std::string messages_of(const glslang_ext::Result& result);

/// `validation_error`, also for a module on which the validator throws.
std::string invalidity(const Words& module, glslang_ext::VulkanVersion vulkan);

/// The first line of assembly in which two modules differ; empty if they are equal.
std::string first_difference(const Words& found, const Words& expected);

void check_printable(std::string_view messages, Report& report);

/// The status agrees with the messages. Returns whether the result is a success.
bool check_messages(const glslang_ext::Result& result, Report& report);

/// With GL_EXT_spirv_intrinsics, a shader answers for its own instructions.
inline bool may_have_intrinsics(std::string_view input) { return input.find("spirv_") != std::string_view::npos; }

/// The messages agree, and a success has a valid module of its stage. Returns whether there is such a module.
bool check_compiled(const glslang_ext::Result& result, std::string_view input, Report& report);

/// `after` is what emulation or `Auto` made of `before`, and both are valid. It has lost what the options ask for, and
/// shows the same to the host.
void check_emulated(const Words& before, const glslang_ext::Result& after, const glslang_ext::MatrixOptions& options,
                    Report& report);

}  // namespace glslx::test
