#include "glslang-ext/base/source_map.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace glslx {
namespace {

/// The last of the sorted `items` that starts at or before `offset`.
template <class T>
const T& holder_of(const std::vector<T>& items, uint32_t offset) {
  const auto after =
      std::partition_point(items.begin(), items.end(), [&](const T& item) { return item.base <= offset; });
  assert(after != items.begin());
  return *(after - 1);
}

std::vector<uint32_t> find_line_starts(std::string_view text) {
  std::vector<uint32_t> starts{0};
  for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
    starts.push_back(static_cast<uint32_t>(at + 1));
  }
  return starts;
}

}  // namespace

Position SourceMap::position(SourceLoc loc) const {
  if (!loc) return {};
  loc = outermost_begin(loc);
  const Reading& reading = reading_at(loc.offset);
  const File& file = files_[reading.file.index];
  const uint32_t index = line_index(reading, loc);

  PresumedLine presumed{file.source.name, index + 1, reading.source_number};
  const auto& directives = reading.line_directives;
  const auto after = std::partition_point(directives.begin(), directives.end(),
                                          [&](const LineDirective& line) { return line.line_index <= index; });
  if (after != directives.begin()) {
    presumed = (after - 1)->presumed;
    presumed.line += index - (after - 1)->line_index;
  }
  return {presumed, reading.file, loc.offset - reading.base - file.line_starts[index] + 1, index + 1};
}

std::string_view SourceMap::text(SourceRange range) const {
  if (!range.begin || !range.end || range.begin == range.end) return {};
  const SourceLoc last = outermost_end(range.end);
  range = outermost(range);
  const Reading& reading = reading_at(range.begin.offset);
  if (range.begin == range.end || &reading != &reading_at(last.offset - 1)) return {};
  return file(reading.file).text.substr(range.begin.offset - reading.base, range.end.offset - range.begin.offset);
}

std::string_view SourceMap::line_text(SourceLoc loc) const {
  if (!loc) return {};
  loc = outermost_begin(loc);
  const Reading& reading = reading_at(loc.offset);
  const uint32_t index = line_index(reading, loc);
  const File& file = files_[reading.file.index];
  const bool is_last = index + 1 == file.line_starts.size();
  return file.source.text.substr(0, is_last ? std::string_view::npos : file.line_starts[index + 1] - 1)
      .substr(file.line_starts[index]);
}

SourceRange SourceMap::outermost(SourceRange range) const {
  if (!range.begin) return {};
  const SourceLoc begin = outermost_begin(range.begin);
  const SourceLoc first_end = range.begin.offset >= kFirstExpansion ? outermost_end({range.begin.offset + 1}) : begin;
  const Reading& reading = reading_at(begin.offset);
  const auto is_in_reading = [&](uint32_t offset) { return &reading_at(offset) == &reading; };

  // One end may be an argument, which lies inside the invocation that the other end stands for.
  SourceRange result{begin, is_in_reading(std::max(first_end.offset - 1, begin.offset)) ? first_end : begin};
  if (!range.end || range.end == range.begin) return result;
  const SourceLoc end = outermost_end(range.end);
  if (!is_in_reading(end.offset - 1)) return result;
  result.end.offset = std::max(result.end.offset, end.offset);
  if (range.end.offset > kFirstExpansion) {
    const SourceLoc last_begin = outermost_begin({range.end.offset - 1});
    if (is_in_reading(last_begin.offset)) result.begin.offset = std::min(begin.offset, last_begin.offset);
  }
  return result;
}

std::optional<Expansion> SourceMap::expansion_at(SourceLoc loc) const {
  if (loc.offset < kFirstExpansion) return std::nullopt;
  return placed_expansion_at(loc.offset).expansion;
}

SourceRange SourceMap::in_definition(SourceRange range) const {
  assert(range.begin.offset >= kFirstExpansion);
  const PlacedExpansion& placed = placed_expansion_at(range.begin.offset);
  const SourceLoc begin{placed.expansion.macro_name.begin.offset + (range.begin.offset - placed.base)};
  const bool ends_here = range.end.offset > range.begin.offset && &placed_expansion_at(range.end.offset - 1) == &placed;
  return {begin, {begin.offset + (ends_here ? range.end.offset - range.begin.offset : 0)}};
}

SourceRange SourceMap::included_from(SourceLoc loc) const {
  return loc ? reading_at(outermost_begin(loc).offset).included_from : SourceRange{};
}

std::string_view SourceMap::keep(std::string text) {
  return *kept_.emplace_back(std::make_unique<std::string>(std::move(text)));
}

FileId SourceMap::add_file(const SourceFile& file) {
  files_.push_back({file, {}});
  return FileId(file_count() - 1);
}

FileId SourceMap::start_unit() {
  first_of_unit_ = file_count();
  // The end of the unit before keeps a location of its own.
  if (first_of_unit_ != 0) ++next_file_offset_;
  return FileId(first_of_unit_);
}

SourceLoc SourceMap::add_reading(FileId id, SourceRange included_from) {
  const bool is_source = file(id).kind == FileKind::Source;
  uint32_t source_number = is_source ? id.index - first_of_unit_ : 0;
  if (included_from.begin) source_number = reading_at(outermost_begin(included_from.begin).offset).source_number;

  // The gap gives the end of the previous file a location of its own.
  const uint32_t base = next_file_offset_ + (is_source ? 0 : 1);
  next_file_offset_ = base + static_cast<uint32_t>(file(id).text.size());
  assert(next_file_offset_ < kFirstExpansion);
  readings_.push_back({base, id, included_from, source_number, {}});
  return {base};
}

SourceLoc SourceMap::add_expansion(const Expansion& expansion, SourceLoc definition_end) {
  const uint32_t size = definition_end.offset - expansion.macro_name.begin.offset;
  if (size >= UINT32_MAX - next_expansion_offset_) return {};
  const SourceRange written{outermost_begin(expansion.invocation.begin), outermost_end(expansion.invocation.end)};
  expansions_.push_back({next_expansion_offset_, expansion, written});
  next_expansion_offset_ += size;
  return {expansions_.back().base};
}

void SourceMap::add_line_directive(SourceLoc directive_end, const PresumedLine& next) {
  const Reading& reading = reading_at(directive_end.offset);
  const LineDirective directive{line_index(reading, directive_end) + 1, next};
  readings_[static_cast<size_t>(&reading - readings_.data())].line_directives.push_back(directive);
}

const SourceMap::Reading& SourceMap::reading_at(uint32_t offset) const { return holder_of(readings_, offset); }

const SourceMap::PlacedExpansion& SourceMap::placed_expansion_at(uint32_t offset) const {
  return holder_of(expansions_, offset);
}

SourceLoc SourceMap::outermost_begin(SourceLoc loc) const {
  return loc.offset >= kFirstExpansion ? placed_expansion_at(loc.offset).outermost.begin : loc;
}

SourceLoc SourceMap::outermost_end(SourceLoc end) const {
  // An end belongs to the stretch that holds the byte before it.
  return end.offset > kFirstExpansion ? placed_expansion_at(end.offset - 1).outermost.end : end;
}

uint32_t SourceMap::line_index(const Reading& reading, SourceLoc loc) const {
  const File& file = files_[reading.file.index];
  if (file.line_starts.empty()) file.line_starts = find_line_starts(file.source.text);
  const auto after = std::upper_bound(file.line_starts.begin(), file.line_starts.end(), loc.offset - reading.base);
  return static_cast<uint32_t>(after - file.line_starts.begin()) - 1;
}

}  // namespace glslx
