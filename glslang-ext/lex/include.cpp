// Where the reader's text comes from: the shader's strings, the options and `#include`.

#include <algorithm>
#include <utility>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/base/outside_text.h"
#include "glslang-ext/lex/include_guard.h"
#include "glslang-ext/lex/reader.h"

namespace glslx {
namespace {

/// Drops a byte order mark and turns CRLF and lone CR into LF, so that nothing later has to know about them.
void normalise(std::string& text) {
  text.erase(0, text.size() - without_byte_order_mark(text).size());

  size_t size = text.find('\r');
  if (size == std::string::npos) return;
  for (size_t at = size; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[size++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(size);
}

std::string as_directives(std::span<const MacroOption> macros) {
  std::string text;
  for (const MacroOption& macro : macros) {
    std::string directive = std::string(macro.value ? "#define " : "#undef ").append(macro.name);
    if (macro.value) directive.append(" ").append(*macro.value);
    text += as_one_line(std::move(directive));
  }
  return text;
}

}  // namespace

/// The strings are read as one text, because a token or a comment may run from one into the next.
bool Reader::open_sources() {
  std::string joined;
  SmallVector<size_t> ends;
  for (const SourceText& source : input_.sources) {
    std::string text(source.text.substr(0, size_t{limits::kSourceBytes} + 1));
    if (!count_source_bytes(text.size(), {}) || !admit(source.name, text, {})) return false;
    joined = joined.empty() ? std::move(text) : std::move(joined) + text;
    ends.push_back(joined.size());
  }
  if (ends.empty()) {
    diagnostics_.fail(Diag::MissingVersion, {});
    return false;
  }

  first_source_ = sources_.start_unit();
  PlacedText whole{sources_.keep(std::move(joined)), {}};
  for (size_t index = 0; index < ends.size(); ++index) {
    const size_t begin = index == 0 ? 0 : ends[index - 1];
    const std::string_view text = whole.text.substr(begin, ends[index] - begin);
    const std::string_view name = sources_.keep(std::string(input_.sources[index].name));
    const SourceLoc loc = sources_.add_reading(sources_.add_file({name, text, FileKind::Source}));
    if (index == 0) whole.loc = loc;
  }
  open(whole, FileKind::Source, FileId());
  return true;
}

void Reader::open_options() {
  // The file opened last is read first.
  open_option_text("<preamble>", std::string(input_.preamble));
  open_option_text("<command line>", as_directives(input_.macros));
}

void Reader::open_option_text(std::string_view name, std::string text) {
  if (text.empty() || !count_source_bytes(text.size(), {}) || !admit(name, text, {})) return;
  const std::string_view kept = sources_.keep(std::move(text));
  const FileId file = sources_.add_file({name, kept, FileKind::Options});
  open({kept, sources_.add_reading(file)}, FileKind::Options, file);
}

void Reader::open(PlacedText text, FileKind kind, FileId file) {
  open_files_.push_back(std::make_unique<OpenFile>(OpenFile{Lexer(text, names_, diagnostics_), kind, file}));
  expander_.set_lexer(lexer());
  lexer().check_comments(true);
  if (input_.directive_cache == nullptr || kind == FileKind::Options) return;
  lexer().set_directives(input_.directive_cache->find(sources_.file(file ? file : first_source_).name, text.text));
}

/// False at the end of the shader, whose own file stays open.
bool Reader::close_file() {
  if (open_files_.size() == 1) return false;
  count_bytes_read_again();
  open_files_.pop_back();
  expander_.set_lexer(lexer());
  return true;
}

bool Reader::count_source_bytes(size_t size, SourceRange included_from) {
  shader_.totals.source_bytes += size;
  if (shader_.totals.source_bytes <= limits::kSourceBytes) return true;
  diagnostics_.fail(Diag::SourceTooLarge, included_from, {std::to_string(limits::kSourceBytes >> 20)});
  return false;
}

void Reader::count_bytes_read_again() {
  OpenFile& current = *open_files_.back();
  if (!current.is_reentered || diagnostics_.is_stopped()) return;
  const uint32_t size = lexer().offset() - std::exchange(current.settled_bytes, lexer().offset());
  count_source_bytes(size, sources_.included_from(lexer().loc()));
}

/// Checks the encoding of text from outside, and normalises it.
bool Reader::admit(std::string_view name, std::string& text, SourceRange included_from) {
  if (is_utf16(text)) {
    diagnostics_.fail(Diag::SourceIsUtf16, included_from, {name});
  } else {
    normalise(text);
  }
  return !diagnostics_.is_stopped();
}

void Reader::read_include() {
  if (!input_.include_without_extension && !is_enabled(Extension::GOOGLE_include_directive) &&
      !is_enabled(Extension::ARB_shading_language_include) &&
      !diagnostics_.report_or_relax(Diag::DirectiveNeedsExtension, directive_.range(),
                                    {"'#include'", name_of(Extension::GOOGLE_include_directive)})) {
    return diagnostics_.stop();
  }
  const std::optional<Token> header = lexer().next_header_name();
  if (!header) {
    report_expected(lexer().next(), "\"path\" or <path>");
    diagnostics_.stop();
    return;
  }
  finish_directive();
  // A header that includes itself would otherwise be read at every depth before any of it counted.
  count_bytes_read_again();
  if (diagnostics_.is_stopped()) return;

  const SourceRange range = header->range();
  const FileId includer = includer_at(range.begin);
  const Request request{open_files_.back()->request, includer.index, header->name().index};
  Answer& answer = answers_.try_emplace(request, Answer{static_cast<uint32_t>(answers_.size() + 1)}).first->second;
  if (answer.known != nullptr && answer.file == answer.known->file && is_inert(*answer.known)) return;

  const std::string_view spelling = names_[header->name()];
  const std::string_view path = spelling.substr(1, spelling.size() - 2);
  std::optional<IncludedText> included;
  if (input_.read_include) {
    const auto depth = std::ranges::count(open_files_, FileKind::Include, &OpenFile::kind) + 1;
    included =
        input_.read_include(path, sources_.file(includer).name, spelling[0] == '<', static_cast<uint32_t>(depth));
  }
  if (included) {
    enter_include(std::move(*included), answer, range);
  } else {
    diagnostics_.fail(Diag::IncludeNotFound, range, {path});
  }
}

/// `#line` renames a file in messages, but does not move it. The preamble counts as part of the shader.
FileId Reader::includer_at(SourceLoc loc) const {
  const OpenFile& current = *open_files_.back();
  if (current.kind == FileKind::Source && input_.sources.size() > 1) return sources_.position(loc).file;
  return current.kind == FileKind::Include ? current.file : first_source_;
}

/// Whether including the file again would have no effect.
bool Reader::is_inert(KnownInclude& known) {
  if (known.is_once) return true;
  if (!known.guard) known.guard = find_include_guard(sources_.file(known.file).text, names_);
  return *known.guard && macros_.find(*known.guard);
}

void Reader::enter_include(IncludedText included, Answer& answer, SourceRange path_range) {
  auto entry = known_includes_.find(included.name);
  if (entry == known_includes_.end()) {
    entry = known_includes_.emplace(sources_.keep(included.name), KnownInclude{}).first;
    shader_.included_files.push_back(std::move(included.name));
  }
  KnownInclude& known = entry->second;
  const size_t size = included.text.size();
  if (!admit(entry->first, included.text, path_range)) return;

  // A callback is free to give different text under one name.
  const bool is_same = known.file && (known.is_once || sources_.file(known.file).text == included.text);
  if (!is_same) {
    if (!count_source_bytes(size, path_range)) return;
    known = {sources_.add_file({entry->first, sources_.keep(std::move(included.text)), FileKind::Include}), false, {}};
  }
  answer.known = &known;
  answer.file = known.file;
  if (!is_same) return open_include(answer, false, path_range);

  // The callback has read the file again, so the time for that needs a bound even if none of the text is active.
  const bool is_skipped = is_inert(known);
  uint64_t& total = is_skipped ? shader_.totals.skipped_bytes : shader_.totals.reentered_bytes;
  const uint32_t limit = is_skipped ? limits::kSkippedBytes : limits::kReenteredBytes;
  total += size;
  if (total > limit) return diagnostics_.fail(Diag::SourceTooLarge, path_range, {std::to_string(limit >> 20)});
  if (!is_skipped) open_include(answer, true, path_range);
}

void Reader::open_include(const Answer& answer, bool is_reentered, SourceRange path_range) {
  if (open_files_.size() > limits::kIncludeDepth) {
    return diagnostics_.fail(Diag::IncludeTooDeep, path_range, {std::to_string(limits::kIncludeDepth)});
  }
  if (++shader_.totals.inclusions > limits::kInclusions) {
    return diagnostics_.fail(Diag::TooManyIncludes, path_range, {std::to_string(limits::kInclusions)});
  }
  open({sources_.file(answer.file).text, sources_.add_reading(answer.file, path_range)}, FileKind::Include,
       answer.file);
  open_files_.back()->request = answer.number;
  open_files_.back()->is_reentered = is_reentered;
}

void Reader::mark_file_once() {
  const OpenFile& current = *open_files_.back();
  if (current.kind == FileKind::Include) known_includes_[sources_.file(current.file).name].is_once = true;
}

}  // namespace glslx
