#include "SPIRV/lower/source_info.h"

#include <map>
#include <string>

#include "SPIRV/lower/source_text.h"

namespace glslx::spirv {

void describe_source(SpvBuilder& builder, LanguageVersion version, const SourceMap* sources) {
  Module& module = builder.module();
  const Word language = word(version.is_es ? SourceLanguage::ESSL : SourceLanguage::GLSL);
  if (sources == nullptr) {
    module.append(Section::Sources, Op::Source, 0, 0, {language, version.number});
    return;
  }
  for (uint32_t index = 0; index < sources->file_count(); ++index) {
    const SourceFile& file = sources->file(FileId(index));
    if (file.kind == FileKind::Options) continue;
    Words words{language, version.number, builder.string(file.name)};
    Op opcode = Op::Source;
    for (const std::string_view piece : split_source(file.text)) {
      append_string(words, piece);
      module.append(Section::Sources, std::exchange(opcode, Op::SourceContinued), 0, 0, words);
      words.clear();
    }
  }
}

std::vector<Word> write_with_lines(const Module& module, const SourceMap& sources) {
  std::map<std::string, ResultId, std::less<>> strings;
  for (const InstId inst : module.section(Section::Sources)) {
    if (module[inst].opcode == Op::String) strings.emplace(read_string(module.operands(inst)), module[inst].result);
  }
  const LineTable lines = [&](SourceLoc loc) {
    const Position position = sources.position(loc);
    const auto file = strings.find(position.name);
    return position.file && file != strings.end() ? Line{file->second, position.line, position.column} : Line();
  };
  return write(module, &lines);
}

}  // namespace glslx::spirv
