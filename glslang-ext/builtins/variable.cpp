#include "glslang-ext/builtins/variable.h"

#include "glslang-ext/builtins/name_index.h"

namespace glslx {
namespace {

constexpr uint8_t count(std::initializer_list<int32_t> values) { return static_cast<uint8_t>(values.size()); }

constexpr BuiltinVariable kVariables[] = {
#define INPUT(name, components, feature, builtin) {#name, Feature::feature, false, components, {}},
#define CONSTANT(name, feature, ...) {#name, Feature::feature, true, count({__VA_ARGS__}), {__VA_ARGS__}},
#include "glslang-ext/builtins/variables.def"
#undef CONSTANT
#undef INPUT
};

constexpr NameIndex<std::size(kVariables)> kVariableIndex(kVariables);

}  // namespace

uint32_t builtin_variable_count() { return std::size(kVariables); }

const BuiltinVariable& builtin_variable(BuiltinVariableId id) { return kVariables[id.index]; }

BuiltinVariableId find_builtin_variable(std::string_view name) {
  BuiltinVariableId found;
  kVariableIndex.for_each(kVariables, name, [&](uint32_t row) { found = BuiltinVariableId(row); });
  return found;
}

}  // namespace glslx
