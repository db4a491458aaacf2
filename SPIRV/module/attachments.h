#pragma once

#include <optional>
#include <vector>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// The names and decorations of each id, as they were when it was made or as its own methods have added them.
class Attachments {
 public:
  explicit Attachments(const Module& module);

  bool is_decorated(ResultId id) const { return is_decorated_.get(id) != 0; }
  /// The OpDecorate that gives the id this decoration, or the OpMemberDecorate that gives it to a member; or none.
  InstId annotation(ResultId id, Decoration decoration, std::optional<Word> member = std::nullopt) const;
  /// Each OpDecorate of the id, in the order of the module.
  std::vector<InstId> annotations(ResultId id) const;
  /// The decoration's first operand, or zero if it has none.
  std::optional<Word> find(ResultId id, Decoration decoration, std::optional<Word> member = std::nullopt) const;
  bool has(ResultId id, Decoration decoration) const { return is_decorated(id) && find(id, decoration); }
  /// Empty if it has none.
  std::string name(ResultId id) const;

  /// Gives `to` all that `from` has. `module` is the one that this was made from.
  void copy(Module& module, ResultId from, ResultId to) {
    if (first_.get(from) != 0) copy_all(module, from, to);
  }
  /// Adds a decoration without operands, unless the id has it.
  void decorate(Module& module, ResultId id, Decoration decoration) {
    if (!has(id, decoration)) add(module.append(Section::Annotations, Op::Decorate, 0, 0, {id, word(decoration)}));
  }

 private:
  struct Link {
    InstId inst;
    uint32_t next;  ///< Counts from 1, as `first_` does.
  };

  /// Calls `visit(InstId)` for each attachment of the id, from the last to the first.
  template <class Visit>
  void for_each(ResultId id, Visit visit) const;
  void add(InstId inst);
  void copy_all(Module& module, ResultId from, ResultId to);

  const Module& module_;
  IdTable<uint32_t> first_;
  IdTable<uint8_t> is_decorated_;
  std::vector<Link> links_;
};

/// Takes a name or a decoration from its target in constant time. `remove_dangling_attachments` must follow. `inst` may
/// be none.
void detach(Module& module, InstId inst);

/// Removes the names and decorations of ids that are in no section or function any more.
void remove_dangling_attachments(Module& module);

}  // namespace glslx::spirv
