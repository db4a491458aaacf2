#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "SPIRV/module/module.h"

namespace glslx::spirv::reflection {

/// Gives the targets of each decoration group its decorations directly. False if that makes an absurd number of them.
bool expand_decoration_groups(Module& module);

/// Names and decorations, by id and member. Unlike `Attachments`, it stays fast on a struct with thousands of members.
/// The module must not change while this lives.
class Annotations {
 public:
  static constexpr Word kNoMember = UINT32_MAX;

  explicit Annotations(const Module& module);

  /// The decoration's first operand, or zero if it has none.
  std::optional<Word> find(ResultId id, Decoration decoration, Word member = kNoMember) const;
  bool has(ResultId id, Decoration decoration, Word member = kNoMember) const {
    return find(id, decoration, member).has_value();
  }
  /// Empty if it has none.
  std::string name(ResultId id, Word member = kNoMember) const;

 private:
  /// By id, member and decoration.
  std::map<std::array<Word, 3>, Operands> operands_;
};

}  // namespace glslx::spirv::reflection
