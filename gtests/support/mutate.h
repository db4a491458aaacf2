#pragma once

#include <string>
#include <string_view>

#include "gtests/support/random.h"

namespace glslx::test {

/// The shader with one token dropped, swapped with the next, or replaced by another that may fit. Comments stay.
std::string mutate_token(std::string_view shader, Random& random);

}  // namespace glslx::test
