#pragma once

#include <map>
#include <string>

#include "gtests/support/spirv.h"

namespace glslx::test {

/// `AsFloats` shows every float as `f32`, and no conversion between them.
enum class Halves : uint8_t { Distinct, AsFloats };

/// What each function without branches does, by the function's name, in a form that two compilers can agree on. There
/// is a line for each store to a global and for each instruction without a result, such as
/// `result = ExtInst(f32x2 FMin a CompositeConstruct(f32x2 b b))`. Operands stand in place of their ids, globals go by
/// their names and constants by their values, and copies through local variables are left out. The lines are sorted.
std::map<std::string, std::string> effects_of(const Words& module, Halves halves = Halves::Distinct);

}  // namespace glslx::test
