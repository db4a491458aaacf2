#pragma once

#include <cstdint>

#include "glslang_ext/reflect.h"

namespace glslang_ext {

/// OpenGL's enumerator for a type that is no array, such as GL_FLOAT_VEC4. Zero if it has none.
int32_t opengl_type_of(const ReflectedType& type);

}  // namespace glslang_ext
