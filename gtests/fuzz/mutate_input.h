#pragma once

#include <string>
#include <string_view>

#include "gtests/support/random.h"

/// A random byte seldom leaves a shader valid or a module readable, so these change larger things.
namespace glslx::test {

/// About one in `one_in` of them is not the first alternative.
std::string random_choices(size_t count, uint32_t one_in, Random& random);

/// Changes a choice, a token of a shader, or an operand or instruction of a module.
std::string mutate_input(std::string_view input, Random& random);

/// The first input with a line, the units or the choices of the second.
std::string cross_inputs(std::string_view first, std::string_view second, Random& random);

}  // namespace glslx::test
