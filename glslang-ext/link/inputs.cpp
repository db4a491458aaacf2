#include "glslang-ext/link/inputs.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <utility>

#include "glslang-ext/link/equivalence.h"
#include "glslang-ext/tree/interface.h"
#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

/// The part of a variable, or of a block's member, that lies in one location.
struct Piece {
  const Program* program;
  const Variable* variable;
  LocationUse use;
  uint32_t first_location;  ///< Of the variable or member.

  bool is_used() const { return use.member != nullptr ? use.member->is_used : variable->is_used; }
  bool is_passed_through() const { return use.flags.has(SlotFlag::Passthrough); }
  bool is_per_primitive() const { return use.flags.has(SlotFlag::PerPrimitive); }
  TypeId declared_type() const {
    return use.member != nullptr ? view_type(program->types, *use.member) : vertex_type(*program, *variable);
  }
  SourceRange range() const { return use.member != nullptr ? use.member->range : variable->range; }
  bool is_patch() const { return use.flags.has(SlotFlag::Patch); }

  /// What GLSL would match it by: a member has its block's name before it.
  std::string name() const {
    if (use.member == nullptr) return std::string(program->names[variable->name]);
    return std::string(block_name()).append(".").append(program->names[use.member->name]);
  }
  std::string_view block_name() const {
    return program->names[program->types.struct_of(program->types.innermost(variable->type)).name];
  }
  std::string type_name() const { return quoted(print(*program, declared_type())); }
};

std::string place_phrase(uint32_t location, uint32_t component) {
  std::string text = "location " + std::to_string(location);
  return component == 0 ? text : text.append(", component ").append(std::to_string(component));
}

template <class Visit>
void for_each_piece(const Program& program, Storage storage, Visit visit) {
  for (const VariableId id : program.globals) {
    const Variable& variable = program.variables[id];
    if (variable.storage != storage || variable.slot.flags.has(SlotFlag::PerTask)) continue;
    std::optional<Piece> piece;
    for_each_location(program, variable, [&](const LocationUse& use) {
      const bool continues = piece && piece->use.member == use.member;
      piece = Piece{&program, &variable, use, continues ? piece->first_location : use.location};
      visit(*piece);
    });
  }
}

class InputMatcher {
 public:
  InputMatcher(const Program& earlier, const Program& later, const LinkRules& rules)
      : earlier_(earlier), later_(later), rules_(rules), equivalence_(earlier, later) {
    for_each_piece(earlier, Storage::Output, [&](const Piece& output) { add_output(output); });
    for_each_piece(earlier, Storage::Input, [&](const Piece& input) {
      if (input.is_passed_through()) add_output(input);
    });
  }

  std::vector<Mismatch> run() {
    std::set<std::pair<const Variable*, const Member*>> reported;
    for_each_piece(later_, Storage::Input, [&](const Piece& input) {
      if (reported.contains({input.variable, input.use.member})) return;
      std::optional<Mismatch> mismatch = match(input);
      if (!mismatch) return;
      reported.emplace(input.variable, input.use.member);
      if (mismatch->severity == Severity::Error) refused_ = input.variable;
      mismatches_.push_back(std::move(*mismatch));
    });
    return std::move(mismatches_);
  }

 private:
  void add_output(const Piece& output) {
    for (uint32_t at = 0; at < output.use.component_count; ++at)
      by_place_.try_emplace({output.use.location, output.use.first_component + at, output.is_patch()}, output);
    by_name_.try_emplace(output.name(), output);
  }

  const Piece* output_at(uint32_t location, uint32_t component, bool is_patch) const {
    const auto found = by_place_.find({location, component, is_patch});
    return found != by_place_.end() ? &found->second : nullptr;
  }

  const Piece* namesake_of(const Piece& input) const {
    const auto found = by_name_.find(input.name());
    return found != by_name_.end() ? &found->second : nullptr;
  }

  std::optional<Mismatch> match(const Piece& input) {
    const LocationUse& use = input.use;
    const Piece* output = nullptr;
    for (uint32_t component = use.first_component; component < use.first_component + use.component_count; ++component) {
      output = output_at(use.location, component, input.is_patch());
      if (output == nullptr) return without_output(input, component);
      const bool starts_alike =
          output->use.first_component == use.first_component && output->first_location == input.first_location;
      if (starts_alike && is_wider(*output, input)) return narrower(input, *output);
      if (!starts_alike || !equivalence_.holds(output->declared_type(), input.declared_type())) {
        return of_other_type(input, *output);
      }
    }
    if (output == nullptr) return std::nullopt;
    if (input.is_per_primitive() != output->is_per_primitive()) return of_other_rate(input, *output);
    if (is_in_other_block(input, *output)) return of_other_block(input, *output);
    return input.is_used() ? doubt(input, *output) : std::nullopt;
  }

  /// Blocks of one name must be alike as a whole. That is asked at the last member, if no member was refused.
  bool is_in_other_block(const Piece& input, const Piece& output) {
    const Types& types = later_.types;
    // The block of a passthrough shader or of views has members or dimensions that the next stage does not see.
    if (output.is_passed_through() || has_slot_flag(earlier_.types, *output.variable, SlotFlag::PerView)) return false;
    return input.use.member != nullptr && output.use.member != nullptr && input.block_name() == output.block_name() &&
           input.use.member == &types.struct_of(types.innermost(input.variable->type)).members.back() &&
           input.variable != refused_ &&
           !equivalence_.holds(vertex_type(earlier_, *output.variable), vertex_type(later_, *input.variable));
  }

  Mismatch of_other_block(const Piece& input, const Piece& output) const {
    const std::string block = "block " + quoted(input.block_name());
    return {MismatchId::InputTypeDiffers,
            severity_for(input, true),
            input.variable->range,
            "the input " + block + " has other members or another length than in " + stage_phrase(earlier_),
            {output.variable->range, "the output " + block + " is declared here"}};
  }

  Mismatch of_other_rate(const Piece& input, const Piece& output) const {
    return {MismatchId::InputPerPrimitiveDiffers, severity_for(input, false), input.range(),
            "the input " + quoted(input.name()) +
                (input.is_per_primitive() ? " is per primitive, but its output is not"
                                          : " is not per primitive, but its output is"),
            declared_here(output)};
  }

  bool is_wider(const Piece& output, const Piece& input) const {
    const Type written = earlier_.types[output.declared_type()];
    const Type read = later_.types[input.declared_type()];
    return written.is_vector() && read.is_vector() && written.scalar == read.scalar && written.rows > read.rows;
  }

  /// `is_refused_upstream` holds if upstream glslang, which matches by name, makes no modules either.
  Severity severity_for(const Piece& input, bool is_refused_upstream) const {
    if (is_refused_upstream && !rules_.is_permissive) return Severity::Error;
    if (!rules_.is_pipeline) return input.is_used() ? Severity::Warning : Severity::Lint;
    return input.is_used() && !rules_.is_permissive ? Severity::Error : Severity::Warning;
  }

  Note declared_here(const Piece& output) const {
    const Slot& slot = output.use.member != nullptr ? output.use.member->slot : output.variable->slot;
    const uint32_t location = slot.location != Slot::kNone ? slot.location : output.use.location;
    return {output.range(), "the output " + quoted(output.name()) + " is declared here, at " +
                                place_phrase(location, output.use.first_component)};
  }

  Mismatch without_output(const Piece& input, uint32_t component) const {
    const std::string subject = "the input " + quoted(input.name());
    if (const Piece* output = output_at(input.use.location, component, !input.is_patch())) {
      return {
          MismatchId::InputPatchDiffers, severity_for(input, false), input.range(),
          subject + (input.is_patch() ? " is 'patch', but its output is not" : " is not 'patch', but its output is"),
          declared_here(*output)};
    }
    const Piece* namesake = namesake_of(input);
    return {MismatchId::InputWithoutOutput, severity_for(input, namesake != nullptr && !rules_.has_automatic_locations),
            input.range(),
            subject + " reads " + place_phrase(input.use.location, component) + ", where " + stage_phrase(earlier_) +
                " has no output",
            namesake != nullptr ? declared_here(*namesake) : start_of(earlier_)};
  }

  std::string both_types(const Piece& input, const Piece& output) const {
    const bool is_spelled_alike = output.type_name() == input.type_name();
    return "the input " + quoted(input.name()) + " is " + input.type_name() + " at " +
           place_phrase(input.use.location, input.use.first_component) + ", but " + stage_phrase(earlier_) +
           " writes " + output.type_name() +
           (!is_spelled_alike                                         ? ""
            : output.use.first_component != input.use.first_component ? " from another component"
            : output.first_location != input.first_location           ? " from another location"
                                                                      : " with other members");
  }

  Mismatch of_other_type(const Piece& input, const Piece& output) {
    const bool is_refused_upstream =
        output.name() == input.name() && !equivalence_.holds(output.declared_type(), input.declared_type());
    return {MismatchId::InputTypeDiffers, severity_for(input, is_refused_upstream), input.range(),
            both_types(input, output), declared_here(output)};
  }

  /// A device with the feature maintenance4 drops the further components. Every device of Vulkan 1.3 has it.
  std::optional<Mismatch> narrower(const Piece& input, const Piece& output) const {
    if (later_.target.has_maintenance4()) return std::nullopt;
    const Severity severity =
        output.name() == input.name() && !rules_.is_permissive ? Severity::Error : Severity::Warning;
    return Mismatch{MismatchId::InputNarrowerThanOutput, severity, input.range(),
                    both_types(input, output) + "; a wider output needs Vulkan 1.3 or the feature maintenance4",
                    declared_here(output)};
  }

  /// Vulkan accepts these pairs, but they cannot be what the author meant.
  std::optional<Mismatch> doubt(const Piece& input, const Piece& output) const {
    const std::string subject = "the input " + quoted(input.name());
    if (!output.is_used() && !output.is_passed_through()) {
      return Mismatch{MismatchId::InputNeverWritten, Severity::Warning, input.range(),
                      subject + " has no value, because " + stage_phrase(earlier_) + " never writes it",
                      declared_here(output)};
    }
    const Piece* namesake = output.name() != input.name() ? namesake_of(input) : nullptr;
    if (namesake == nullptr) return std::nullopt;
    return Mismatch{MismatchId::InputReadsOtherName, Severity::Warning, input.range(),
                    subject + " gets the value of " + quoted(output.name()) + ", which is the output at " +
                        place_phrase(input.use.location, input.use.first_component),
                    declared_here(*namesake)};
  }

  const Program& earlier_;
  const Program& later_;
  const LinkRules& rules_;
  Equivalence equivalence_;
  /// By location, component, and whether it is per patch.
  std::map<std::tuple<uint32_t, uint32_t, bool>, Piece> by_place_;
  std::map<std::string, Piece> by_name_;
  std::vector<Mismatch> mismatches_;
  const Variable* refused_ = nullptr;  ///< The input of the latest error.
};

}  // namespace

bool can_feed(Stage earlier, Stage later) {
  switch (later) {
    case Stage::TessellationControl: return earlier == Stage::Vertex;
    case Stage::TessellationEvaluation: return earlier == Stage::TessellationControl;
    case Stage::Geometry: return earlier == Stage::Vertex || earlier == Stage::TessellationEvaluation;
    case Stage::Mesh: return earlier == Stage::Task;
    case Stage::Fragment:
      return earlier == Stage::Geometry || earlier == Stage::Mesh || can_feed(earlier, Stage::Geometry);
    default: return false;
  }
}

std::vector<Mismatch> match_inputs(const Program& earlier, const Program& later, const LinkRules& rules) {
  return InputMatcher(earlier, later, rules).run();
}

}  // namespace glslx
