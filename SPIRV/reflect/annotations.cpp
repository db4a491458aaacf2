#include "SPIRV/reflect/annotations.h"

namespace glslx::spirv::reflection {
namespace {

/// Stands where a decoration would in the key of a name.
constexpr Word kNameKey = UINT32_MAX;
/// A few words can give each of many targets many decorations.
constexpr size_t kMostDecorationsFromGroups = 1 << 20;

}  // namespace

bool expand_decoration_groups(Module& module) {
  std::vector<InstId>& annotations = module.section(Section::Annotations);
  std::multimap<ResultId, InstId> decorations;
  for (const InstId inst : annotations) {
    const ResultId target = module.operands(inst)[0];
    if (module[inst].opcode == Op::Decorate && module.opcode_of(target) == Op::DecorationGroup) {
      decorations.emplace(target, inst);
    }
  }
  const size_t count = annotations.size();
  for (size_t place = 0; place < count; ++place) {
    const Instruction inst = module[annotations[place]];
    const bool is_for_members = inst.opcode == Op::GroupMemberDecorate;
    if (!is_for_members && inst.opcode != Op::GroupDecorate) continue;
    const size_t target_words = is_for_members ? 2 : 1;
    const auto [first, end] = decorations.equal_range(module.operands(inst)[0]);
    for (size_t target = 1; target < inst.operands.count; target += target_words) {
      for (auto decoration = first; decoration != end; ++decoration) {
        if (annotations.size() - count == kMostDecorationsFromGroups) return false;
        Words operands;
        for (const Word each : module.operands(inst).subspan(target, target_words)) operands.push_back(each);
        for (const Word each : module.operands(decoration->second).subspan(1, 2)) operands.push_back(each);
        module.append(Section::Annotations, is_for_members ? Op::MemberDecorate : Op::Decorate, 0, 0, operands);
      }
    }
  }
  return true;
}

Annotations::Annotations(const Module& module) {
  for (const Section section : {Section::Names, Section::Annotations}) {
    for (const InstId inst : module.section(section)) {
      const Operands words = module.operands(inst);
      const auto add = [&](Word member, Word key, size_t rest) {
        operands_.insert_or_assign({words[0], member, key}, words.subspan(rest));
      };
      switch (module[inst].opcode) {
        case Op::Name: add(kNoMember, kNameKey, 1); break;
        case Op::MemberName: add(words[1], kNameKey, 2); break;
        case Op::Decorate:
        case Op::DecorateId: add(kNoMember, words[1], 2); break;
        case Op::MemberDecorate:
        case Op::MemberDecorateIdEXT: add(words[1], words[2], 3); break;
        default: break;
      }
    }
  }
}

std::optional<Word> Annotations::find(ResultId id, Decoration decoration, Word member) const {
  const auto found = operands_.find({id, member, word(decoration)});
  return found != operands_.end() ? std::optional(found->second[0]) : std::nullopt;
}

std::string Annotations::name(ResultId id, Word member) const {
  const auto found = operands_.find({id, member, kNameKey});
  return found != operands_.end() ? read_string(found->second) : "";
}

}  // namespace glslx::spirv::reflection
