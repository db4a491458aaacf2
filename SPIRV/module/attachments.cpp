#include "SPIRV/module/attachments.h"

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
  for (const Section section : {Section::Names, Section::Annotations}) {
    for (const InstId inst : module.section(section)) {
      if (has_target(module[inst])) add(inst);
    }
  }
}

void Attachments::add(InstId inst) {
  const ResultId target = module_.operands(inst)[0];
  links_.push_back({inst, first_[target]});
  first_[target] = static_cast<uint32_t>(links_.size());
  if (!is_name(module_[inst].opcode)) is_decorated_[target] = 1;
}

std::optional<Word> Attachments::find(ResultId id, Decoration decoration) const {
  for (uint32_t at = first_.get(id); at != 0; at = links_[at - 1].next) {
    const Instruction& inst = module_[links_[at - 1].inst];
    if (inst.opcode == Op::Decorate && module_.operands(inst)[1] == word(decoration)) return module_.operands(inst)[2];
  }
  return std::nullopt;
}

std::string Attachments::name(ResultId id) const {
  for (uint32_t at = first_.get(id); at != 0; at = links_[at - 1].next) {
    const InstId inst = links_[at - 1].inst;
    if (module_[inst].opcode == Op::Name) return read_string(module_.operands(inst).subspan(1));
  }
  return {};
}

void Attachments::copy_all(Module& module, ResultId from, ResultId to) {
  for (uint32_t at = first_.get(from); at != 0; at = links_[at - 1].next) {
    const Op opcode = module[links_[at - 1].inst].opcode;
    Words operands(module.operands(links_[at - 1].inst));
    operands[0] = to;
    add(module.append(is_name(opcode) ? Section::Names : Section::Annotations, opcode, 0, 0, operands));
  }
}

void remove_dangling_attachments(Module& module) {
  std::vector<uint8_t> is_present(module.id_bound());
  for_each_instruction(module, [&](InstId inst) { is_present[module[inst].result] = 1; });
  for (const Function& function : module.functions()) {
    for (const Block& block : function.blocks) is_present[block.label] = 1;
  }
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
