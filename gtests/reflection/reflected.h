#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "glslang_ext/reflect.h"
#include "gtests/support/spirv.h"

namespace glslx::test {

/// The modules of our glslc and of upstream's for a shader, whose `#version` line this adds.
std::vector<Words> modules_of_both(const std::string& ending, const std::string& source,
                                   const std::string& arguments = "--target-env=vulkan1.3");

/// Their reflections.
std::vector<glslang_ext::Reflection> reflections_of_both(const std::string& ending, const std::string& source,
                                                         const std::string& arguments = "--target-env=vulkan1.3");

/// Assembles a module of SPIR-V 1.0 that has the Shader capability and a memory model before `text`.
Words assembled_shader(const std::string& text, const std::string& declarations = "");

/// One line for each descriptor, such as "0.1 name type 7 x1 declared rw does r".
std::vector<std::string> descriptor_lines(const glslang_ext::Reflection& reflection);

/// One line for each requirement: its cause, then its alternatives.
std::vector<std::string> requirement_lines(const glslang_ext::Reflection& reflection);

}  // namespace glslx::test
