#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "glslang-ext/base/id.h"
#include "glslang-ext/base/source_loc.h"

namespace glslx {

using FileId = Id<struct FileTag>;

enum class FileKind : uint8_t {
  Source,   ///< One of the shader's own strings. They come first in their unit, in order.
  Options,  ///< The macro options or the preamble.
  Include,  ///< Listed once, however often it is included.
};

struct SourceFile {
  std::string_view name;
  /// Without a byte order mark, and with every line end turned into a line feed.
  std::string_view text;
  FileKind kind = FileKind::Source;
};

/// What `#line` can change.
struct PresumedLine {
  std::string_view name;
  uint32_t line = 0;
  /// The value of `__FILE__`.
  uint32_t source_number = 0;
};

struct Position : PresumedLine {
  FileId file;                 ///< None for a location that is nowhere.
  uint32_t column = 0;         ///< In bytes, from 1.
  uint32_t physical_line = 0;  ///< In `file`, whatever `#line` says.
};

/// One use of a macro.
struct Expansion {
  SourceRange macro_name;  ///< In the `#define`.
  SourceRange invocation;  ///< From the name to the closing parenthesis. It may lie in other expansions.
};

/// Owns the text of a compile and decodes its locations. Each reading of a file takes a stretch of the location space,
/// and so does each macro expansion, whose stretch mirrors the macro's definition. Arguments keep their own locations.
class SourceMap {
 public:
  /// A location in an expansion stands for the start of the outermost invocation.
  Position position(SourceLoc loc) const;
  /// What the user wrote, outside all macros. Empty if the range spans files.
  std::string_view text(SourceRange range) const;
  /// The whole line that holds `position(loc)`, without its line feed.
  std::string_view line_text(SourceLoc loc) const;

  uint32_t file_count() const { return static_cast<uint32_t>(files_.size()); }
  const SourceFile& file(FileId id) const { return files_[id.index].source; }

  /// Widens a range to the outermost invocations that it touches. Ends in different files give just the first.
  SourceRange outermost(SourceRange range) const;
  /// The innermost expansion that holds `loc`, if any.
  std::optional<Expansion> expansion_at(SourceLoc loc) const;
  /// For a range that starts in an expansion, the same stretch of the `#define`.
  SourceRange in_definition(SourceRange range) const;
  /// The path in the `#include` that led to `loc`. Empty outside included files.
  SourceRange included_from(SourceLoc loc) const;

  /// The result lives as long as the map, and a NUL follows it.
  std::string_view keep(std::string text);
  /// Comes before the `Source` files of each unit of a stage. Gives the id that the first of them will have.
  FileId start_unit();
  /// The views in `file` must live as long as the map.
  FileId add_file(const SourceFile& file);
  void rename_file(FileId id, std::string name) { files_[id.index].source.name = keep(std::move(name)); }
  /// Starts one reading of a file and returns the location of its first byte. The locations of `Source` files run on
  /// from one to the next without a gap, because a token may too.
  SourceLoc add_reading(FileId id, SourceRange included_from = {});
  /// Returns the location that mirrors the start of the macro's name, or nowhere if the space is used up.
  SourceLoc add_expansion(const Expansion& expansion, SourceLoc definition_end);
  /// Records a `#line`: the line after the one that holds `directive_end` is `next`.
  void add_line_directive(SourceLoc directive_end, const PresumedLine& next);

 private:
  /// Files lie below this offset and expansions from it on.
  static constexpr uint32_t kFirstExpansion = 1U << 31;

  struct File {
    SourceFile source;
    /// Filled on first use: most compiles never ask for a line.
    mutable std::vector<uint32_t> line_starts;
  };
  struct LineDirective {
    uint32_t line_index;  ///< Of the first physical line that it governs.
    PresumedLine presumed;
  };
  struct Reading {
    uint32_t base;
    FileId file;
    SourceRange included_from;
    uint32_t source_number;
    std::vector<LineDirective> line_directives;
  };
  struct PlacedExpansion {
    uint32_t base;
    Expansion expansion;
    /// The outermost invocation. Stored, because macros that call each other in turn make chains of any length.
    SourceRange outermost;
  };

  const Reading& reading_at(uint32_t offset) const;
  const PlacedExpansion& placed_expansion_at(uint32_t offset) const;
  SourceLoc outermost_begin(SourceLoc loc) const;
  SourceLoc outermost_end(SourceLoc end) const;
  uint32_t line_index(const Reading& reading, SourceLoc loc) const;

  std::vector<std::unique_ptr<std::string>> kept_;
  std::vector<File> files_;
  std::vector<Reading> readings_;
  std::vector<PlacedExpansion> expansions_;
  uint32_t first_of_unit_ = 0;
  uint32_t next_file_offset_ = 1;
  uint32_t next_expansion_offset_ = kFirstExpansion;
};

}  // namespace glslx
