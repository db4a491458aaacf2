#include "glslang-ext/link/implicit_blocks.h"

#include <algorithm>
#include <map>
#include <utility>

#include "glslang-ext/link/equivalence.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

/// By name.
std::map<std::string_view, TypeId> implicit_blocks(const Program& program) {
  std::map<std::string_view, TypeId> blocks;
  for (const VariableId id : program.globals) {
    const TypeId type = program.variables[id].type;
    if (program.types[type].is_struct() && program.types.struct_of(type).is_implicit)
      blocks.emplace(program.names[program.types.struct_of(type).name], type);
  }
  return blocks;
}

class Adoption {
 public:
  Adoption(const Program& from, Program& into) : from_(from), into_(into), equivalence_(from, into) {}

  std::vector<Mismatch> run() {
    const std::map<std::string_view, TypeId> theirs = implicit_blocks(from_);
    for (const auto& [name, own] : implicit_blocks(into_)) {
      if (const auto other = theirs.find(name); other != theirs.end()) merge(from_.types.struct_of(other->second), own);
    }
    return std::move(mismatches_);
  }

 private:
  static constexpr uint32_t kUnplaced = UINT32_MAX;

  void merge(const Struct& theirs, TypeId block) {
    Struct own = into_.types.struct_of(block);
    std::map<std::string_view, size_t> by_name;
    for (size_t index = 0; index < own.members.size(); ++index)
      by_name.emplace(into_.names[own.members[index].name], index);

    std::vector<Member> merged;
    std::vector<uint32_t> positions(own.members.size(), kUnplaced);
    for (const Member& member : theirs.members) {
      const auto twin = by_name.find(from_.names[member.name]);
      if (twin != by_name.end()) positions[twin->second] = static_cast<uint32_t>(merged.size());
      merged.push_back(twin != by_name.end() ? joined(member, own.members[twin->second]) : imported(member));
    }
    for (size_t index = 0; index < own.members.size(); ++index) {
      if (positions[index] != kUnplaced) continue;
      positions[index] = static_cast<uint32_t>(merged.size());
      merged.push_back(own.members[index]);
    }
    own.members = std::move(merged);
    into_.types.define_struct(block, std::move(own));
    into_.layouts.forget();
    for (ExprId id(0); id.index < into_.exprs.size(); ++id.index) {
      Expr& expr = into_.exprs[id];
      if (expr.kind == ExprKind::Member && into_[into_.operand(expr, 0)].type == block)
        expr.payload = positions[expr.payload];
    }
    if (mismatches_.empty()) check_places(theirs, block);
  }

  Member joined(const Member& theirs, Member own) {
    // Each stage sizes an array declared with `[]` by its own subscripts, and the longest holds for all.
    const bool is_implicit = theirs.implied_length != 0 && own.implied_length != 0 &&
                             from_.types[theirs.type].is_array() && into_.types[own.type].is_array();
    if (is_implicit && theirs.implied_length > own.implied_length) {
      own.implied_length = theirs.implied_length;
      own.type = into_.types.array(into_.types[own.type].element, Extent::literal(own.implied_length));
    }
    if (!own.offset) own.offset = theirs.offset;
    // One without a place in the source was imported, and the stage that declares it is compared too.
    if (!theirs.range.begin || !own.range.begin) return own;

    const std::string name = quoted(into_.names[own.name]);
    if (is_implicit ? !equivalence_.holds(from_.types[theirs.type].element, into_.types[own.type].element)
                    : !equivalence_.holds(theirs.type, own.type)) {
      report(own.range,
             name + " is " + quoted(print(into_, own.type)) + " here, but " + quoted(print(from_, theirs.type)),
             theirs.name, theirs.range);
    } else if ((theirs.offset && theirs.offset != own.offset) ||
               (theirs.majorness != own.majorness && into_.types[own.type].contains.has(Contains::Matrix))) {
      report(own.range, name + " has one layout here, but another", theirs.name, theirs.range);
    }
    return own;
  }

  /// Counters with offsets of their own may collide, and the whole may be more than a block can hold.
  void check_places(const Struct& theirs, TypeId block) {
    const Struct& own = into_.types.struct_of(block);
    const Layout& layout = into_.layouts.of_block(block);
    std::vector<std::pair<uint64_t, uint64_t>> spans;
    for (size_t index = 0; index < own.members.size(); ++index) {
      const uint64_t offset = layout.offsets[index];
      spans.emplace_back(offset, offset + into_.layouts.of_member(own, own.members[index], {own.packing}).size);
    }
    std::ranges::sort(spans);
    const bool overlaps = std::ranges::adjacent_find(
                              spans, [](const auto& a, const auto& b) { return b.first < a.second; }) != spans.end();
    if (!overlaps && layout.size < Layout::kHugeSize && own.members.size() <= limits::kStructMembers) return;
    report(
        own.range,
        "the members of " + quoted(into_.names[own.name]) + (overlaps ? " overlap" : " do not fit beside") + " those",
        theirs.name, theirs.range);
  }

  Member imported(const Member& theirs) {
    Member member = theirs;
    member.name = into_.names.intern(from_.names[theirs.name]);
    member.type = imported(theirs.type);
    member.range = {};
    member.decorations = {};
    if (member.handle) member.handle = kIntType;
    return member;
  }

  /// No code of this stage reads it, so a type of the same layout will do.
  TypeId imported(TypeId id) {
    if (const TypeId known = types_.get(id)) return known;
    const Type type = from_.types[id];
    const auto length = [&] {
      return Extent::literal(static_cast<uint32_t>(from_.default_of(from_.types.length(id))));
    };
    if (type.is_basic()) return into_.types.basic(type.scalar, type.rows, type.columns);
    if (type.is_long_vector()) return into_.types.vector(type.scalar, length());
    if (type.is_array()) return into_.types.array(imported(type.element), length());
    if (!type.is_struct()) return vector_type(Scalar::Uint32, 2);

    Struct copy = from_.types.struct_of(id);
    if (copy.name) copy.name = into_.names.intern(from_.names[copy.name]);
    copy.range = {};
    for (Member& member : copy.members) member = imported(member);
    const TypeId made = into_.types.declare_struct(std::move(copy));
    return types_[id] = made;
  }

  void report(SourceRange range, const std::string& message, NameId theirs, SourceRange their_range) {
    mismatches_.push_back({MismatchId::ResourceTypeDiffers,
                           Severity::Error,
                           range,
                           message + " in " + stage_phrase(from_),
                           {their_range, stage_phrase(from_) + " declares " + quoted(from_.names[theirs]) + " here"}});
  }

  const Program& from_;
  Program& into_;
  Equivalence equivalence_;
  SideTable<TypeId, TypeId> types_;  ///< The structs that were imported.
  std::vector<Mismatch> mismatches_;
};

}  // namespace

std::vector<Mismatch> adopt_implicit_members(const Program& from, Program& into) { return Adoption(from, into).run(); }

}  // namespace glslx
