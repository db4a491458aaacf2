#include "SPIRV/lower/lowering.h"
#include "SPIRV/lower/source_text.h"
#include "SPIRV/module/writer.h"

namespace glslx::spirv {

void Lowering::describe_source() {
  if (!options_.with_names) return;
  const Word language = word(program_.version.is_es ? SourceLanguage::ESSL : SourceLanguage::GLSL);
  if (!options_.with_lines) {
    module_.append(Section::Sources, Op::Source, 0, 0, {language, program_.version.number});
    return;
  }
  for (uint32_t index = 0; index < sources_.file_count(); ++index) {
    const SourceFile& file = sources_.file(FileId(index));
    if (file.kind == FileKind::Options) continue;
    Words words{language, program_.version.number, file_names_[file.name] = builder_.string(file.name)};
    Op opcode = Op::Source;
    for (const std::string_view piece : split_source(file.text)) {
      append_string(words, piece);
      module_.append(Section::Sources, std::exchange(opcode, Op::SourceContinued), 0, 0, words);
      words.clear();
    }
  }
}

void Lowering::name(ResultId target, NameId text) {
  if (options_.with_names) builder_.name(target, text ? program_.names[text] : "");
}

void Lowering::locate_statement(SourceRange range) {
  builder_.set_location(range.begin);
  if (!options_.with_lines || !range.begin) return;
  // `#line` can name a file that was never read.
  const std::string_view file = sources_.position(range.begin).name;
  if (!file_names_.contains(file)) file_names_[file] = builder_.string(file);
}

std::vector<Word> Lowering::write_module() {
  if (!options_.with_lines) return write(module_);
  const LineTable lines = [&](SourceLoc loc) {
    const Position position = sources_.position(loc);
    const auto file = file_names_.find(position.name);
    return position.file && file != file_names_.end() ? Line{file->second, position.line, position.column} : Line();
  };
  return write(module_, &lines);
}

}  // namespace glslx::spirv
