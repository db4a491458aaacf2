#include "glslang-ext/link/resources.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "glslang-ext/link/equivalence.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

/// One stage's declaration of a resource.
struct Declared {
  const Program& program;
  const Variable& variable;
  uint32_t shift;

  Declared(const Program& stage, VariableId id)
      : program(stage), variable(stage.variables[id]), shift(stage.binding_shifts.get(id)) {}

  /// Arrays of descriptors may differ in length, since a stage need not see them all.
  TypeId type() const { return program.types.innermost(variable.type); }
  bool is_block() const { return program.types.is_block(variable.type); }
  const Struct& block() const { return program.types.struct_of(type()); }
  std::string_view name() const { return program.names[is_block() ? block().name : variable.name]; }
  SourceRange range() const { return is_block() ? block().range : variable.range; }
};

bool is_matched_by_name(const Variable& variable) {
  return is_resource(variable.storage) || variable.storage == Storage::PushConstant;
}

/// A member as its block lays it out.
struct PlacedMember {
  const Member& member;
  std::string description;
  uint64_t offset;
  uint64_t stride;
  bool is_row_major;
};

PlacedMember place(const Declared& resource, size_t index, Layouts& layouts) {
  const Program& program = resource.program;
  const Member& member = resource.block().members[index];
  const LayoutRule rule = LayoutRule{resource.block().packing}.for_member(member);
  return {member, quoted(print(program, member.type) + " " + std::string(program.names[member.name])),
          layouts.of_block(resource.type()).offsets[index], layouts.of(member.type, rule).stride,
          rule.is_row_major && program.types[member.type].contains.has(Contains::Matrix)};
}

class ResourceMatcher {
 public:
  ResourceMatcher(const Program& earlier, const Program& later, const LinkRules& rules)
      : earlier_(earlier),
        later_(later),
        rules_(rules),
        equivalence_(earlier, later),
        earlier_layouts_(earlier.types, earlier.constants, earlier.spec_exprs),
        later_layouts_(later.types, later.constants, later.spec_exprs) {}

  std::vector<Mismatch> run() {
    std::map<std::pair<Storage, std::string_view>, VariableId> by_name;
    for (const VariableId id : earlier_.globals) {
      const Variable& variable = earlier_.variables[id];
      if (is_matched_by_name(variable)) by_name.try_emplace({variable.storage, Declared(earlier_, id).name()}, id);
    }
    for (const VariableId id : later_.globals) {
      const Declared second(later_, id);
      if (!is_matched_by_name(second.variable)) continue;
      const auto first = by_name.find({second.variable.storage, second.name()});
      if (first != by_name.end()) compare({earlier_, first->second}, second);
    }
    return std::move(mismatches_);
  }

 private:
  void compare(const Declared& first, const Declared& second) {
    if (first.is_block() && second.is_block()) {
      if (!first.block().is_implicit || !second.block().is_implicit) compare_members(first, second);
      compare_banks(first, second);
    } else if (!equivalence_.holds(first.type(), second.type())) {
      report(MismatchId::ResourceTypeDiffers, second.range(),
             quoted(second.name()) + " is " +
                 contrast(quoted(print(later_, second.type())), quoted(print(earlier_, first.type()))),
             first, first.range());
    }
    const std::optional<uint32_t> first_binding = first.variable.binding;
    const std::optional<uint32_t> second_binding = second.variable.binding;
    if (!first_binding || !second_binding || first_binding == second_binding) return;
    // The user may shift each stage by another amount.
    if (*first_binding - first.shift == *second_binding - second.shift) return;
    report(MismatchId::ResourceBindingDiffers, second.range(),
           quoted(second.name()) + " has binding " +
               contrast(std::to_string(*second_binding), std::to_string(*first_binding)),
           first, first.range());
    if (rules_.has_automatic_bindings) mismatches_.back().severity = Severity::Warning;
  }

  /// Only a warning, since banks are there to give each stage push constants of its own.
  void compare_banks(const Declared& first, const Declared& second) {
    if (first.block().place_in_bank() == second.block().place_in_bank()) return;
    const auto where = [](const Declared& each) {
      const auto [bank, offset] = each.block().place_in_bank();
      return "at offset " + std::to_string(offset) + " of bank " + std::to_string(bank);
    };
    report(MismatchId::ResourceBindingDiffers, second.range(),
           quoted(second.name()) + " is " + contrast(where(second), where(first)), first, first.range());
    mismatches_.back().severity = Severity::Warning;
  }

  /// It reports only the first difference, which the later ones may follow from.
  void compare_members(const Declared& first, const Declared& second) {
    const std::string block = "the block " + quoted(second.name());
    const size_t first_count = first.block().members.size();
    const size_t second_count = second.block().members.size();
    for (size_t index = 0; index < std::min(first_count, second_count); ++index) {
      const PlacedMember a = place(first, index, earlier_layouts_);
      const PlacedMember b = place(second, index, later_layouts_);
      if (const std::string text = difference(a, b); !text.empty()) {
        return report(MismatchId::ResourceTypeDiffers, b.member.range, block + " has " + text, first, a.member.range);
      }
    }
    if (first_count == second_count) return;
    const std::string members = std::to_string(second_count) + (second_count == 1 ? " member" : " members");
    report(MismatchId::ResourceTypeDiffers, second.range(),
           block + " has " + contrast(members, std::to_string(first_count)), first, first.range());
  }

  /// Empty if the members agree.
  std::string difference(const PlacedMember& a, const PlacedMember& b) {
    // Each stage sizes an array declared with `[]` by its own subscripts.
    const bool is_implicit = (a.member.implied_length != 0 || b.member.implied_length != 0) &&
                             earlier_.types[a.member.type].is_array() && later_.types[b.member.type].is_array();
    const bool has_same_type =
        is_implicit ? equivalence_.holds(earlier_.types[a.member.type].element, later_.types[b.member.type].element)
                    : equivalence_.holds(a.member.type, b.member.type);
    if (!has_same_type && a.description == b.description)
      return "the member " + b.description + ", whose struct differs in " + stage_phrase(earlier_);
    if (!has_same_type || earlier_.names[a.member.name] != later_.names[b.member.name]) {
      return "the member " + contrast(b.description, a.description);
    }
    if (a.offset != b.offset) {
      return b.description + " at offset " + contrast(std::to_string(b.offset), std::to_string(a.offset));
    }
    if (a.is_row_major != b.is_row_major) {
      const auto word = [](const PlacedMember& each) {
        return quoted(each.is_row_major ? "row_major" : "column_major");
      };
      return b.description + " as " + contrast(word(b), word(a));
    }
    if (a.stride == b.stride) return {};
    return b.description + " with stride " + contrast(std::to_string(b.stride), std::to_string(a.stride));
  }

  std::string contrast(const std::string& here, const std::string& there) const {
    return here + " here, but " + there + " in " + stage_phrase(earlier_);
  }

  void report(MismatchId id, SourceRange range, std::string message, const Declared& first, SourceRange first_range) {
    mismatches_.push_back({id,
                           rules_.is_permissive ? Severity::Warning : Severity::Error,
                           range,
                           std::move(message),
                           {first_range, stage_phrase(earlier_) + " declares " + quoted(first.name()) + " here"}});
  }

  const Program& earlier_;
  const Program& later_;
  const LinkRules& rules_;
  Equivalence equivalence_;
  Layouts earlier_layouts_;
  Layouts later_layouts_;
  std::vector<Mismatch> mismatches_;
};

}  // namespace

std::vector<Mismatch> match_resources(const Program& earlier, const Program& later, const LinkRules& rules) {
  return ResourceMatcher(earlier, later, rules).run();
}

}  // namespace glslx
