#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/base/extension.h"
#include "glslang-ext/base/names.h"
#include "glslang-ext/base/stage.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/lex/lexer.h"

namespace glslx {

using MacroId = Id<struct MacroTag>;

enum class MacroKind : uint8_t {
  Object,
  Function,
  Constant,  ///< Predefined as a number.
  Line,      ///< `__LINE__`
  File,      ///< `__FILE__`
};

struct Macro {
  NameId name;
  MacroKind kind = MacroKind::Object;
  /// True while its replacement is being read.
  bool is_expanding = false;
  bool is_tokenised = false;
  uint16_t constant = 0;
  SourceRange name_range;
  Slice<NameId> parameters;
  PlacedText body_text;
  /// Valid once `is_tokenised`. Most macros are never used, so their text is left alone until then.
  Slice<Token> body;

  SourceLoc definition_end() const { return {body_text.loc.offset + static_cast<uint32_t>(body_text.text.size())}; }
};

/// The macros in force. A predefined one comes into being when its name is first looked up.
class MacroTable {
 public:
  MacroTable(Stage stage, Names& names, Diagnostics& diagnostics)
      : names_(names), diagnostics_(diagnostics), stage_(stage) {}

  /// Decides which macros are predefined, so it comes before any `find`.
  void set_version(LanguageVersion version) { version_ = version; }

  MacroId find(NameId name) {
    if (name.index >= by_name_.size()) cover_new_names();
    return by_name_[name.index];
  }
  /// `find` and `define` invalidate the reference.
  Macro& operator[](MacroId id) { return macros_[id]; }
  /// With parameters marked by `kIsParameter`. Valid until another macro is first used.
  std::span<const Token> body_of(MacroId id) {
    if (!macros_[id].is_tokenised) tokenise(macros_[id]);
    return bodies_[macros_[id].body];
  }

  /// Reports a conflict with a definition in force. `macro.parameters` is ignored.
  void define(Macro macro, std::span<const NameId> parameters);
  void undefine(NameId name);

 private:
  void cover_new_names();
  MacroId predefine(NameId name);
  void tokenise(Macro& macro);
  void check_operators();
  bool are_identical(MacroId first, MacroId second);

  Names& names_;
  Diagnostics& diagnostics_;
  Stage stage_;
  LanguageVersion version_;
  std::vector<MacroId> by_name_;
  Store<MacroId, Macro> macros_;
  Pool<NameId> parameters_;
  Pool<Token> bodies_;
  std::vector<Token> scratch_;
};

}  // namespace glslx
