#pragma once

#include "gtests/support/random.h"

namespace glslx::test {

struct MatrixCode {
  std::string globals;
  std::string statements;  ///< For `main`, where all invocations reach them. They read `hash` and add to it.
};

/// Code on 8x8 cooperative matrices, whose result does not depend on which invocation holds which component.
MatrixCode random_matrix_code(Random& random);

}  // namespace glslx::test
