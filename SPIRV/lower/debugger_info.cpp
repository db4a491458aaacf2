#include "SPIRV/lower/debugger_info.h"

#include <algorithm>

#include "SPIRV/lower/source_text.h"

namespace glslx::spirv {
namespace {

constexpr Word kFormatVersion = 1;
constexpr Word kDwarfVersion = 4;
constexpr Word kIsLocal = 0x4;
constexpr Word kIsDefinition = 0x8;

}  // namespace

DebuggerInfo::DebuggerInfo(SpvBuilder& builder, const Program& program, Layouts& layouts, const SourceMap& sources,
                           bool with_text, std::function<ResultId(Extent)> extent)
    : builder_(builder),
      program_(program),
      layouts_(layouts),
      sources_(sources),
      with_text_(with_text),
      extent_(std::move(extent)) {
  // A tool that knows only version 100 ignores a later one altogether.
  set_ = builder_.import(needs_version_101() ? "NonSemantic.Shader.DebugInfo.101" : "NonSemantic.Shader.DebugInfo.100");
  main_source_ = with_text ? source_with_text(FileId(0)) : source_named(sources_.file(FileId(0)).name);
  const SourceLanguage language = program_.version.is_es ? SourceLanguage::ESSL : SourceLanguage::GLSL;
  unit_ = new_record(Record::CompilationUnit,
                     {number(kFormatVersion), number(kDwarfVersion), main_source_, number(word(language))});
}

Words DebuggerInfo::words_of(Record record, List<ResultId> operands) const {
  Words words{set_, word(record)};
  words.append(operands);
  return words;
}

ResultId DebuggerInfo::shared_record(Record record, List<ResultId> operands) {
  return builder_.intern(Op::ExtInst, builder_.void_type(), words_of(record, operands));
}

ResultId DebuggerInfo::new_record(Record record, List<ResultId> operands) {
  return builder_.add_global(Op::ExtInst, builder_.void_type(), words_of(record, operands));
}

ResultId DebuggerInfo::number(uint64_t value) {
  return builder_.uint_constant(static_cast<Word>(std::min<uint64_t>(value, UINT32_MAX)));
}

ResultId DebuggerInfo::name(NameId text) { return builder_.string(text ? program_.names[text] : ""); }

ResultId DebuggerInfo::source_named(std::string_view file) {
  return shared_record(Record::Source, {builder_.string(file)});
}

ResultId DebuggerInfo::source_with_text(FileId id) {
  if (const ResultId known = files_.get(id)) return known;
  const SourceFile& file = sources_.file(id);
  const std::vector<std::string> pieces = split_source(file.text);
  const ResultId made = new_record(Record::Source, {builder_.string(file.name), builder_.string(pieces[0])});
  for (size_t i = 1; i < pieces.size(); ++i) new_record(Record::SourceContinued, {builder_.string(pieces[i])});
  return files_[id] = made;
}

DebuggerInfo::Spot DebuggerInfo::spot_of(SourceLoc loc) {
  const Position position = sources_.position(loc);
  if (!position.file) return {main_source_, number(0), number(0)};
  // A debugger's lines start at 1, even after `#line 0`.
  if (!with_text_) return {source_named(position.name), number(std::max(position.line, 1U)), number(0)};
  // Lines count in the text that the debugger shows, so `#line` does not apply.
  return {source_with_text(position.file), number(position.physical_line), number(0)};
}

void DebuggerInfo::declare_global(const Variable& variable, ResultId id) {
  const Spot spot = spot_of(variable.range.begin);
  const ResultId label = name(variable.name);
  // The instruction set takes only the core forms of a constant.
  if (builder_.module().opcode_of(id) == Op::SpecConstantCompositeReplicateEXT)
    id = shared_record(Record::InfoNone, {});
  new_record(Record::GlobalVariable, {label, type(variable.type), spot.source, spot.line, spot.column, unit_, label, id,
                                      number(kIsDefinition)});
}

void DebuggerInfo::begin_function(FunctionId function, ResultId id) {
  const glslx::Function& declared = program_.functions[function];
  Words signature{number(kPublic), type(declared.result)};
  for (uint32_t i = 0; i < declared.parameter_count; ++i) {
    signature.push_back(type(program_.variables[declared.parameter(i)].type));
  }
  const Spot spot = spot_of(declared.range.begin);
  const ResultId label = name(declared.name);
  const ResultId record =
      new_record(Record::Function, {label, shared_record(Record::TypeFunction, signature), spot.source, spot.line,
                                    spot.column, unit_, label, number(kPublic), spot.line});
  if (function == program_.entry_point.function) {
    new_record(Record::EntryPoint, {record, unit_, builder_.string("glslang-ext"), builder_.string("")});
  }
  function_ = function;
  scopes_ = {record};
  note_scope_change();
  builder_.emit(Op::ExtInst, builder_.void_type(), words_of(Record::FunctionDefinition, {record, id}));
}

void DebuggerInfo::declare_local(VariableId id, ResultId pointer) {
  const Variable& variable = program_.variables[id];
  const Spot spot = spot_of(variable.range.begin);
  Words operands{name(variable.name), type(variable.type), spot.source,     spot.line,
                 spot.column,         scopes_.back(),      number(kIsLocal)};
  if (variable.storage == Storage::Parameter) {
    operands.push_back(number(id.index - program_.functions[function_].first_parameter.index + 1));
  }
  const ResultId record = new_record(Record::LocalVariable, operands);
  const ResultId as_it_is = shared_record(Record::Expression, {});
  builder_.emit(Op::ExtInst, builder_.void_type(), words_of(Record::Declare, {record, pointer, as_it_is}));
}

void DebuggerInfo::open_scope(SourceLoc loc) {
  const Spot spot = spot_of(loc);
  scopes_.push_back(new_record(Record::LexicalBlock, {spot.source, spot.line, spot.column, scopes_.back()}));
  note_scope_change();
}

void DebuggerInfo::close_scope() {
  scopes_.pop_back();
  note_scope_change();
}

void DebuggerInfo::note_scope_change() {
  scope_changes_.push_back({builder_.module().next_instruction().index, scopes_.back()});
}

ResultId DebuggerInfo::scope_of(InstId inst) const {
  return std::prev(std::ranges::upper_bound(scope_changes_, inst.index, {}, &ScopeChange::first_instruction))->scope;
}

/// Both marks end with their block.
void DebuggerInfo::mark_block(Block& block) {
  Module& module = builder_.module();
  std::vector<InstId> marked;
  const auto mark = [&](Record record, List<ResultId> operands) {
    const ResultId void_type = builder_.void_type();
    marked.push_back(module.create(Op::ExtInst, void_type, module.new_id(), words_of(record, operands)));
  };
  ResultId scope = 0;
  Spot line{};
  bool follows_merge = false;
  for (const InstId id : block.instructions) {
    const Instruction inst = module[id];
    // Nothing may precede a phi, or part a merge from its branch.
    if (inst.opcode != Op::Phi && !follows_merge) {
      const ResultId own_scope = scope_of(id);
      const Spot own = inst.loc ? spot_of(inst.loc) : line;
      if (own_scope != scope) mark(Record::Scope, {own_scope});
      if (own != line) mark(Record::Line, {own.source, own.line, own.line, own.column, own.column});
      scope = own_scope;
      line = own;
    }
    marked.push_back(id);
    follows_merge = inst.opcode == Op::SelectionMerge || inst.opcode == Op::LoopMerge;
  }
  block.instructions = std::move(marked);
}

void DebuggerInfo::mark_instructions() {
  for (Function& function : builder_.module().functions()) {
    for (Block& block : function.blocks) mark_block(block);
  }
}

}  // namespace glslx::spirv
