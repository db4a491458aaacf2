#pragma once

#include <vector>

#include "glslang-ext/base/names.h"
#include "glslang-ext/base/source_loc.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/tree/ids.h"

namespace glslx {

enum class SymbolKind : uint8_t {
  None,
  Variable,
  BlockMember,  ///< Of a block without an instance name.
  Type,
  Function,   ///< The latest overload.
  BlockName,  ///< It only reserves the name. The index is the `Storage`.
  Count,
};

struct Symbol {
  SymbolKind kind = SymbolKind::None;
  uint16_t depth = 0;
  uint16_t member = 0;
  uint32_t index = 0;
  SourceRange range{};

  explicit operator bool() const { return kind != SymbolKind::None; }
  VariableId variable() const { return VariableId(index); }
  TypeId type() const { return TypeId(index); }
  FunctionId function() const { return FunctionId(index); }
};

/// The innermost declaration of each name.
class Scopes {
 public:
  Symbol find(NameId name) const { return visible_.get(name); }
  bool is_global() const { return marks_.empty(); }
  bool is_in_current_scope(const Symbol& symbol) const { return symbol && symbol.depth == marks_.size(); }

  void bind(NameId name, Symbol symbol) {
    symbol.depth = static_cast<uint16_t>(marks_.size());
    if (!is_global()) hidden_.push_back({name, visible_[name]});
    visible_[name] = symbol;
  }

  /// For a name that no open scope hides.
  void bind_global(NameId name, Symbol symbol) { visible_[name] = symbol; }

  void open() { marks_.push_back(hidden_.size()); }
  void close() {
    for (; hidden_.size() > marks_.back(); hidden_.pop_back()) visible_[hidden_.back().name] = hidden_.back().symbol;
    marks_.pop_back();
  }

 private:
  struct Hidden {
    NameId name;
    Symbol symbol;
  };

  SideTable<NameId, Symbol> visible_;
  std::vector<Hidden> hidden_;
  std::vector<size_t> marks_;
};

}  // namespace glslx
