#include "SPIRV/matrix/finding.h"

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {
namespace {

enum class FindingSeverity : uint8_t { Warning, Error };

struct FindingInfo {
  char name[24];
  FindingSeverity severity;
};

constexpr FindingInfo kFindings[] = {
#define FINDING(name, severity) {#name, FindingSeverity::severity},
#include "SPIRV/matrix/findings.def"
#undef FINDING
};

}  // namespace

std::string_view name_of(FindingId id) { return kFindings[word(id)].name; }

bool is_error(FindingId id) { return kFindings[word(id)].severity == FindingSeverity::Error; }

void Findings::report(FindingId id, InstId inst, TextParts message) {
  findings_.push_back({id, inst, join(message)});
  error_count_ += is_error(id) ? 1 : 0;
}

void Findings::drop(FindingId id) {
  const size_t count = std::erase_if(findings_, [&](const Finding& each) { return each.id == id; });
  if (is_error(id)) error_count_ -= count;
}

void Findings::append(const Findings& others) {
  findings_.insert(findings_.end(), others.findings_.begin(), others.findings_.end());
  error_count_ += others.error_count_;
}

std::string join(TextParts parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

IdTable<InstId> first_uses_of_types(const Module& module) {
  IdTable<InstId> uses(module);
  for (const Function& function : module.functions()) {
    for_each_in_blocks(function, [&](InstId inst) {
      const auto note = [&](ResultId type) {
        for (const ResultId each : {type, pointee_of(module, type)}) {
          if (each != 0 && !uses[each]) uses[each] = inst;
        }
      };
      note(module[inst].type);
      for_each_id_operand(module, inst, [&](ResultId id) { note(module.type_of(id)); });
    });
  }
  return uses;
}

}  // namespace glslx::spirv
