#include "api/public_diagnostics.h"

#include <algorithm>
#include <string>

#include "glslang-ext/base/limits.h"

namespace glslang_ext {
namespace {

/// How many macros, and how many includes, one message names.
constexpr size_t kMostContextNotes = 8;

/// From the outermost macro inwards. A long chain keeps its inner end, which is nearest to the fault.
void add_expansion_notes(glslx::SourceRange range, const glslx::SourceMap& sources, std::vector<Note>& notes) {
  const auto first = static_cast<ptrdiff_t>(notes.size());
  for (size_t count = 0; count < kMostContextNotes; ++count) {
    const std::optional<glslx::Expansion> expansion = sources.expansion_at(range.begin);
    if (!expansion) break;
    std::string message = "in the expansion of macro '";
    message.append(sources.text(expansion->macro_name)).append("'");
    notes.insert(notes.begin() + first, {locate(sources.in_definition(range), sources), std::move(message)});
    range = expansion->invocation;
  }
}

void add_include_notes(glslx::SourceLoc loc, const glslx::SourceMap& sources, std::vector<Note>& notes) {
  for (size_t count = 0; count < kMostContextNotes; ++count) {
    const glslx::SourceRange path = sources.included_from(loc);
    if (!path.begin) break;
    notes.push_back({locate(path, sources), "in the file included from here"});
    loc = path.begin;
  }
}

}  // namespace

Location locate(glslx::SourceRange range, const glslx::SourceMap& sources) {
  if (!range.begin) return {};
  const glslx::SourceRange written = sources.outermost(range);
  const glslx::Position position = sources.position(written.begin);
  const std::string_view line = sources.line_text(written.begin);
  const auto rest_of_line = static_cast<uint32_t>(line.size()) - (position.column - 1);
  const uint32_t length = std::min(written.end.offset - written.begin.offset, rest_of_line);
  return {std::string(position.name), position.line, position.column, length,
          std::string(line.size() <= glslx::limits::kQuotedLineBytes ? line : "")};
}

void add_public(Diagnostic diagnostic, glslx::SourceRange range, const glslx::SourceMap& sources,
                const Options& options, std::vector<Diagnostic>& result) {
  if (diagnostic.severity == Severity::Warning && options.warnings == Warnings::None) return;
  if (options.warnings_as_errors) diagnostic.severity = Severity::Error;
  diagnostic.location = locate(range, sources);
  std::vector<Note> context;
  add_expansion_notes(range, sources, context);
  add_include_notes(range.begin, sources, context);
  diagnostic.notes.insert(diagnostic.notes.begin(), context.begin(), context.end());
  result.push_back(std::move(diagnostic));
}

void add_public(const glslx::Mismatch& mismatch, const glslx::SourceMap& earlier, const glslx::SourceMap& later,
                const Options& options, std::vector<Diagnostic>& result) {
  if (mismatch.severity == glslx::Severity::Lint && options.warnings != Warnings::All) return;
  add_public({mismatch.severity == glslx::Severity::Error ? Severity::Error : Severity::Warning,
              std::string(name_of(mismatch.id)),
              mismatch.message,
              {},
              {{locate(mismatch.earlier.range, earlier), mismatch.earlier.message}}},
             mismatch.range, later, options, result);
}

std::vector<Diagnostic> to_public(const glslx::Diagnostics& diagnostics, const glslx::SourceMap& sources,
                                  const Options& options) {
  std::vector<Diagnostic> result;
  for (const glslx::Diagnostic& diagnostic : diagnostics.all()) {
    const glslx::Severity severity = diagnostic.severity;
    if (severity == glslx::Severity::Lint && options.warnings != Warnings::All) continue;
    Diagnostic converted{severity == glslx::Severity::Error ? Severity::Error : Severity::Warning,
                         std::string(glslx::name_of(diagnostic.id)),
                         diagnostic.message,
                         {},
                         {}};
    for (const glslx::Note& note : diagnostic.notes)
      converted.notes.push_back({locate(note.range, sources), note.message});
    add_public(std::move(converted), diagnostic.range, sources, options, result);
  }
  return result;
}

bool has_error(const std::vector<Diagnostic>& diagnostics) {
  return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) != 0;
}

bool is_about_old_version(const Diagnostic& diagnostic) {
  return diagnostic.name == name_of(glslx::Diag::VersionTooOld) ||
         diagnostic.name == name_of(glslx::Diag::MissingVersion);
}

}  // namespace glslang_ext
