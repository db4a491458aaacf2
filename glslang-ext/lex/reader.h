#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "glslang-ext/base/small_vector.h"
#include "glslang-ext/lex/expand.h"
#include "glslang-ext/lex/extension_requests.h"
#include "glslang-ext/lex/lexer.h"
#include "glslang-ext/lex/macro.h"
#include "glslang-ext/lex/preprocessor.h"

namespace glslx {

/// A directive that the output of `-E` has to repeat.
struct KeptDirective {
  size_t tokens_before;
  SourceLoc loc;
  std::string text;
  /// Whether `#line` may name a file from here on.
  bool allows_line_names;
};

/// Reads the files of one shader and obeys their directives. Its parts are in reader.cpp, version.cpp, directive.cpp,
/// define.cpp, conditional.cpp and include.cpp.
class Reader {
 public:
  /// With `kept`, the tokens are meant for printing, and the directives that must be printed too are added to it.
  Reader(const PreprocessorInput& input, Names& names, SourceMap& sources, Diagnostics& diagnostics,
         std::vector<KeptDirective>* kept = nullptr);

  /// Call it once.
  PreprocessedShader read();

 private:
  enum class Directive : uint8_t {
    Define,
    Undef,
    If,
    Ifdef,
    Ifndef,
    Elif,
    Else,
    Endif,
    Include,
    Extension,
    Pragma,
    Line,
    Error,
    Version,
    Unknown,
  };
  struct OpenFile {
    Lexer lexer;
    FileKind kind;
    FileId file;
    /// The `Answer::number` of the `#include` that opened it, or zero.
    uint32_t request = 0;
    /// A file counts whole against the limit on source bytes when it is first entered, and later as it is read.
    bool is_reentered = false;
    /// How much of a reentered file has been counted or jumped over.
    uint32_t settled_bytes = 0;
  };
  struct KnownInclude {
    FileId file;
    bool is_once = false;
    /// The macro that guards `file`, if any. It is sought when the file is included again.
    std::optional<NameId> guard;
  };
  /// The request that opened the includer, the includer, and the path with its delimiters. A callback may search
  /// beside every open file, so only requests that came the same way are sure to find the same file.
  using Request = std::tuple<uint32_t, uint32_t, uint32_t>;
  struct Answer {
    uint32_t number = 0;
    KnownInclude* known = nullptr;
    FileId file{};
  };
  struct Conditional {
    SourceRange opening;
    SourceRange else_range;
    bool has_taken_branch = false;
  };

  // reader.cpp
  void read_tokens();
  void emit(Token token);
  void report_stray(Token token);
  Lexer& lexer() { return open_files_.back()->lexer; }

  // include.cpp
  bool open_sources();
  void open_options();
  void open_option_text(std::string_view name, std::string text);
  void open(PlacedText text, FileKind kind, FileId file);
  bool close_file();
  bool count_source_bytes(size_t size, SourceRange included_from);
  void count_bytes_read_again();
  bool admit(std::string_view name, std::string& text, SourceRange included_from);
  void read_include();
  FileId includer_at(SourceLoc loc) const;
  bool is_inert(KnownInclude& known);
  void enter_include(IncludedText included, Answer& answer, SourceRange path_range);
  void open_include(const Answer& answer, bool is_reentered, SourceRange path_range);
  void mark_file_once();

  // version.cpp
  bool read_version();
  bool is_at_version_line();
  bool force_version(uint32_t version);
  bool check_version_number(uint64_t number, std::string_view spelling, SourceRange range);
  bool check_version(Token number, Token profile);

  // directive.cpp
  static Directive find_directive(std::string_view name);
  Directive begin_directive();
  void read_directive(Token hash);
  void finish_directive();
  void report_expected(Token found, std::string_view expected);
  void read_error(Token hash);
  void read_extension(Token hash);
  /// For a name that extensions.def lacks.
  void read_unlisted_extension(Token name, ExtensionBehavior behavior);
  void mark_extension(Extension extension, Token name);
  void mark_with_implied(Extension extension, Token name);
  void read_pragma(Token hash);
  void read_standard_pragma(Token name);
  void read_stage_pragma();
  void read_line();
  bool is_enabled(Extension extension) const { return extensions_.behavior(extension) != ExtensionBehavior::Disable; }
  bool allows_line_names() const;
  void keep_directive(Token hash, std::string text);
  std::string spell_rest_of_line(Lexer& line) const;

  // define.cpp
  void read_define();
  bool read_parameters(SmallVector<NameId, 16>& parameters);
  void read_undef();
  bool check_macro_name(Token name);

  // conditional.cpp
  void read_if(Directive directive);
  void read_next_branch(Directive directive);
  bool begin_branch(Directive directive);
  void skip_inactive_groups();
  std::optional<Directive> skip_group();
  bool read_condition();
  bool expand_rest_of_line();
  bool replace_defined(Token& keyword);

  const PreprocessorInput& input_;
  Names& names_;
  SourceMap& sources_;
  Diagnostics& diagnostics_;
  std::vector<KeptDirective>* kept_;
  MacroTable macros_;
  Expander expander_;
  PreprocessedShader shader_;

  std::vector<std::unique_ptr<OpenFile>> open_files_;
  std::unordered_map<std::string_view, KnownInclude> known_includes_;
  std::map<Request, Answer> answers_;
  FileId first_source_;

  std::vector<Conditional> conditionals_;
  /// For the inactive groups of reentered files: from the file and the offset of the start to the offset of the end.
  std::map<std::pair<uint32_t, uint32_t>, uint32_t> group_ends_;
  ExtensionRequests extensions_;
  /// The name token of the directive being read, and its spelling.
  Token directive_;
  std::string_view directive_name_;
  /// The expanded operands of an `#if` or `#line`.
  std::vector<Token> line_tokens_;
  NameId defined_;
  NameId zero_;
  NameId one_;
};

}  // namespace glslx
