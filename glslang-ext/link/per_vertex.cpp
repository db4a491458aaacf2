#include "glslang-ext/link/per_vertex.h"

#include <algorithm>
#include <string>

#include "glslang-ext/tree/interface.h"

namespace glslx {
namespace {

/// Null if the shader neither uses nor redeclares the block.
const Struct* per_vertex_block(const Program& program, Storage storage) {
  for (VariableId id(0); id.index < program.variables.size(); ++id.index) {
    const Variable& variable = program.variables[id];
    if (variable.storage == storage && program.types.is_block(variable.type) && is_builtin(program.types, variable))
      return &program.types.struct_of(program.types.innermost(variable.type));
  }
  return nullptr;
}

/// A member that is not redeclared has no place in the source, so `main` stands for it.
SourceRange range_or_main(const Program& program, SourceRange range) {
  return range.begin ? range : program.functions[program.entry_point.function].range;
}

}  // namespace

std::vector<Mismatch> match_per_vertex(const Program& earlier, const Program& later, const LinkRules& rules) {
  std::vector<Mismatch> mismatches;
  const Struct* inputs = per_vertex_block(later, Storage::Input);
  if (inputs == nullptr) return mismatches;
  const Struct unused{};
  const Struct* found = per_vertex_block(earlier, Storage::Output);
  const Struct& outputs = found != nullptr ? *found : unused;
  const bool is_redeclared = static_cast<bool>(outputs.range.begin);
  const Note note =
      is_redeclared ? Note{outputs.range, "the output block 'gl_PerVertex' is declared here"} : start_of(earlier);

  for (const Member& input : inputs->members) {
    const std::string_view name = later.names[input.name];
    const auto output =
        std::ranges::find(outputs.members, name, [&](const Member& each) { return earlier.names[each.name]; });
    const bool is_declared = output != outputs.members.end();
    if (!input.is_used || (is_declared && output->is_used)) continue;
    const bool is_left_out = is_redeclared && !is_declared;
    mismatches.push_back(
        {is_left_out ? MismatchId::InputWithoutOutput : MismatchId::InputNeverWritten,
         is_left_out && rules.is_pipeline && !rules.is_permissive ? Severity::Error : Severity::Warning,
         range_or_main(later, input.range),
         "the input " + quoted(name) + " has no value, because " + stage_phrase(earlier) +
             (is_left_out ? " leaves it out of 'gl_PerVertex'" : " never writes it"),
         note});
  }
  return mismatches;
}

}  // namespace glslx
