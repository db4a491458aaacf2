#include "SPIRV/module/attachments.h"

#include <algorithm>

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {
namespace {

bool is_name(Op opcode) { return opcode == Op::Name || opcode == Op::MemberName; }

/// Decoration groups are the exception.
bool has_target(const Instruction& inst) {
  return info_of(inst.opcode).is_known && inst.opcode != Op::DecorationGroup && inst.opcode != Op::GroupDecorate &&
         inst.opcode != Op::GroupMemberDecorate;
}

}  // namespace

Attachments::Attachments(const Module& module) : module_(module), first_(module), is_decorated_(module) {
  links_.reserve(module.section(Section::Names).size() + module.section(Section::Annotations).size());
  for (const Section section : {Section::Names, Section::Annotations}) {
    for (const InstId inst : module.section(section)) {
      if (has_target(module[inst])) add(inst);
    }
  }
}

template <class Visit>
void Attachments::for_each(ResultId id, Visit visit) const {
  for (uint32_t at = first_.get(id); at != 0; at = links_[at - 1].next) {
    const InstId inst = links_[at - 1].inst;
    const bool is_detached = module_.operands(inst)[0] != id;
    if (!is_detached) visit(inst);
  }
}

void Attachments::add(InstId inst) {
  const ResultId target = module_.operands(inst)[0];
  if (target == 0) return;
  links_.push_back({inst, first_[target]});
  first_[target] = static_cast<uint32_t>(links_.size());
  if (!is_name(module_[inst].opcode)) is_decorated_[target] = 1;
}

InstId Attachments::annotation(ResultId id, Decoration decoration, std::optional<Word> member) const {
  InstId found;
  for_each(id, [&](InstId inst) {
    const Operands operands = module_.operands(inst);
    const bool has_place = member ? module_[inst].opcode == Op::MemberDecorate && operands[1] == *member
                                  : module_[inst].opcode == Op::Decorate;
    if (!found && has_place && operands[member ? 2 : 1] == word(decoration)) found = inst;
  });
  return found;
}

std::vector<InstId> Attachments::annotations(ResultId id) const {
  std::vector<InstId> found;
  for_each(id, [&](InstId inst) {
    if (module_[inst].opcode == Op::Decorate) found.push_back(inst);
  });
  std::ranges::reverse(found);
  return found;
}

std::optional<Word> Attachments::find(ResultId id, Decoration decoration, std::optional<Word> member) const {
  const InstId inst = annotation(id, decoration, member);
  return inst ? std::optional(module_.operands(inst)[member ? 3 : 2]) : std::nullopt;
}

std::string Attachments::name(ResultId id) const {
  InstId found;
  for_each(id, [&](InstId inst) {
    if (!found && module_[inst].opcode == Op::Name) found = inst;
  });
  return found ? read_string(module_.operands(found).subspan(1)) : std::string();
}

void Attachments::copy_all(Module& module, ResultId from, ResultId to) {
  for_each(from, [&](InstId inst) {
    const Op opcode = module[inst].opcode;
    Words operands(module.operands(inst));
    operands[0] = to;
    add(module.append(is_name(opcode) ? Section::Names : Section::Annotations, opcode, 0, 0, operands));
  });
}

void detach(Module& module, InstId inst) {
  if (inst) module.edit_operands(inst)[0] = 0;
}

void remove_dangling_attachments(Module& module) {
  std::vector<uint8_t> is_present(module.id_bound());
  for_each_instruction(module, [&](InstId inst) { is_present[module[inst].result] = 1; });
  for (const Function& function : module.functions()) {
    for (const Block& block : function.blocks) is_present[block.label] = 1;
  }
  is_present[0] = 0;
  for (const InstId inst : module.section(Section::Annotations)) {
    const Op opcode = module[inst].opcode;
    if (opcode != Op::GroupDecorate && opcode != Op::GroupMemberDecorate) continue;
    const Operands old = module.operands(inst);
    const size_t step = opcode == Op::GroupDecorate ? 1 : 2;
    Words kept{old[0]};
    for (size_t at = 1; at < old.size(); at += step) {
      if (is_present[old[at]] != 0) kept.append(old.subspan(at, step));
    }
    module.rewrite(inst, opcode, kept);
  }
  for (const Section section : {Section::Names, Section::Annotations}) {
    std::erase_if(module.section(section),
                  [&](InstId inst) { return has_target(module[inst]) && is_present[module.operands(inst)[0]] == 0; });
  }
}

}  // namespace glslx::spirv
