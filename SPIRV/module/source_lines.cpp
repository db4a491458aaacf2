#include "SPIRV/module/source_lines.h"

#include "SPIRV/module/debug_record.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// Zero for any other instruction.
Word debug_instruction(const Module& module, const Instruction& inst) {
  const bool is_debug =
      inst.opcode == Op::ExtInst &&
      string_starts_with(module.operands(operand_definition(module, inst, 0)), "NonSemantic.Shader.DebugInfo");
  return is_debug ? module.operands(inst)[1] : 0;
}

}  // namespace

SourceLines::SourceLines(const Module& module) : module_(module) {
  read_sources();
  for (const Function& function : module.functions()) {
    Place current;
    for (const InstId inst : function.variables) follow(inst, current);
    for (const Block& block : function.blocks) {
      for (const InstId inst : block.instructions) follow(inst, current);
      current = {};
    }
  }
}

std::string SourceLines::string_at(ResultId id) const { return read_string(module_.operands_of(id)); }

void SourceLines::read_sources() {
  ResultId file = 0;
  for (const InstId id : module_.section(Section::Sources)) {
    const Operands operands = module_.operands(id);
    if (module_[id].opcode == Op::Source && operands.size() > 3)
      texts_[file = operands[2]] = read_string(operands.subspan(3));
    if (module_[id].opcode == Op::SourceContinued) texts_[file] += read_string(operands);
  }
  for (const InstId id : module_.section(Section::Globals)) {
    const Instruction& inst = module_[id];
    const Word which = debug_instruction(module_, inst);
    if (which == word(DebugRecord::Source) && inst.operands.count > 3)
      texts_[file = module_.operands(inst)[2]] = string_at(module_.operands(inst)[3]);
    if (which == word(DebugRecord::SourceContinued)) texts_[file] += string_at(module_.operands(inst)[2]);
  }
}

void SourceLines::follow(InstId id, Place& current) {
  const Instruction& inst = module_[id];
  const Word debug = debug_instruction(module_, inst);
  if (inst.opcode == Op::Line) current = {module_.operands(inst)[0], module_.operands(inst)[1]};
  if (debug == word(DebugRecord::Line)) {
    current = {module_.operands(operand_definition(module_, inst, 2))[2],
               static_cast<Word>(integer_constant(module_, module_.operands(inst)[3]).value_or(0))};
  }
  if (inst.opcode == Op::NoLine || debug == word(DebugRecord::NoLine)) current = {};
  if (current.line != 0) places_[id.index] = current;
}

SourceLine SourceLines::of(InstId inst) const {
  const auto place = places_.find(inst.index);
  if (place == places_.end()) return {};
  SourceLine result{string_at(place->second.file), place->second.line, {}};
  const auto text = texts_.find(place->second.file);
  std::string_view rest = text != texts_.end() ? text->second : std::string_view();
  // glslang puts its own comments and this directive before the text. Any other would move the lines.
  constexpr std::string_view kRestart = "#line 1\n";
  if (rest.starts_with("// OpModuleProcessed") && rest.find(kRestart) != std::string_view::npos) {
    rest.remove_prefix(rest.find(kRestart) + kRestart.size());
  }
  if (rest.find("#line") != std::string_view::npos) return result;
  for (Word line = 1; line < result.line && !rest.empty(); ++line)
    rest.remove_prefix(std::min(rest.find('\n'), rest.size() - 1) + 1);
  result.text = rest.substr(0, rest.find_first_of("\r\n"));
  return result;
}

}  // namespace glslx::spirv
