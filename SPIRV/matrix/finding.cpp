#include "SPIRV/matrix/finding.h"

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/walk.h"

namespace glslx::spirv {

void Findings::add(const char* rule, InstId inst, TextParts message, bool is_error) {
  findings_.push_back({rule, inst, join(message), is_error});
  error_count_ += is_error ? 1 : 0;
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
      for_each_id_operand(module, inst, [&](ResultId id) { note(type_id_of(module, id)); });
    });
  }
  return uses;
}

}  // namespace glslx::spirv
