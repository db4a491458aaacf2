#include "glslang-ext/builtins/variable.h"

#include "glslang-ext/base/target.h"
#include "glslang-ext/builtins/name_index.h"

namespace glslx {
namespace {

constexpr BasicName ints(std::initializer_list<int32_t> values) {
  return {Scalar::Int32, static_cast<uint8_t>(values.size())};
}

constexpr BuiltinVariable kVariables[] = {
#define ROW(NAME, KIND, TYPE, FEATURE, ...) \
  {.name = #NAME, .kind = BuiltinKind::KIND, .type = (TYPE), .feature = Feature::FEATURE, __VA_ARGS__},
#define VARIABLE(NAME, DIRECTION, TYPE, STAGES, FEATURE, BUILTIN, ...)               \
  ROW(NAME, Interface, parse_basic_name(#TYPE).value(), FEATURE, .stages = (STAGES), \
      .direction = Direction::DIRECTION, __VA_ARGS__)
#define PER_VERTEX(NAME, TYPE, STAGES, FEATURE, BUILTIN, ...)                                                     \
  ROW(NAME, PerVertex, parse_basic_name(#TYPE).value(), FEATURE, .stages = (STAGES), .direction = Direction::Out, \
      __VA_ARGS__)
#define VERTICES(NAME, DIRECTION, STAGES, FEATURE, ...) \
  ROW(NAME, Vertices, BasicName{}, FEATURE, .stages = (STAGES), .direction = Direction::DIRECTION, __VA_ARGS__)
#define DECLARED(NAME, KIND, TYPE, STAGES, FEATURE) \
  ROW(NAME, KIND, parse_basic_name(#TYPE).value(), FEATURE, .stages = (STAGES))
#define CONSTANT(NAME, FEATURE, ...) ROW(NAME, Constant, ints({__VA_ARGS__}), FEATURE, .values = {__VA_ARGS__})
#define UINT_CONSTANT(NAME, FEATURE, VALUE, ...) \
  ROW(NAME, Constant, BasicName{Scalar::Uint32}, FEATURE, .values = {VALUE}, __VA_ARGS__)
#define LIMIT(NAME, FIELD, UPSTREAM, FEATURE, ...) \
  ROW(NAME, Limit, ints({__VA_ARGS__}), FEATURE, .limit = ResourceLimit::NAME)
#define LIMIT_XYZ LIMIT
#include "glslang-ext/builtins/variables.def"
#undef LIMIT_XYZ
#undef LIMIT
#undef UINT_CONSTANT
#undef CONSTANT
#undef DECLARED
#undef VERTICES
#undef PER_VERTEX
#undef VARIABLE
#undef ROW
};

constexpr NameIndex<std::size(kVariables)> kVariableIndex(kVariables);

}  // namespace

uint32_t builtin_variable_count() { return std::size(kVariables); }

const BuiltinVariable& builtin_variable(BuiltinVariableId id) { return kVariables[id.index]; }

BuiltinVariableId find_builtin_variable(std::string_view name, Stages stages) {
  BuiltinVariableId found;
  kVariableIndex.for_each(kVariables, name, [&](uint32_t row) {
    if (kVariables[row].stages.has_any(stages) && !kVariables[row].traits.has(BuiltinTrait::OnlyIn))
      found = BuiltinVariableId(row);
  });
  return found;
}

Stages stages_with_builtin_variable(std::string_view name) {
  Stages stages;
  kVariableIndex.for_each(kVariables, name, [&](uint32_t row) {
    if (!kVariables[row].traits.has(BuiltinTrait::Unusable)) stages.add(kVariables[row].stages);
  });
  return stages;
}

}  // namespace glslx
