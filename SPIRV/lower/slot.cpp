#include "SPIRV/lower/slot.h"

namespace glslx::spirv {
namespace {

constexpr BuiltIn kBuiltIns[] = {
#define VARIABLE(name, direction, type, stages, feature, builtin, ...) BuiltIn::builtin,
#define PER_VERTEX(name, type, stages, feature, builtin, ...) BuiltIn::builtin,
#define VERTICES(name, ...) BuiltIn{},
#define DECLARED(name, ...) BuiltIn{},
#define CONSTANT(name, ...) BuiltIn{},
#define UINT_CONSTANT CONSTANT
#define LIMIT CONSTANT
#define LIMIT_XYZ CONSTANT
#include "glslang-ext/builtins/variables.def"
#undef LIMIT_XYZ
#undef LIMIT
#undef UINT_CONSTANT
#undef CONSTANT
#undef DECLARED
#undef VERTICES
#undef PER_VERTEX
#undef VARIABLE
};

}  // namespace

BuiltIn builtin_of(BuiltinVariableId id) { return kBuiltIns[id.index]; }

}  // namespace glslx::spirv
