#include "glslang-ext/sema/target.h"

#include <algorithm>

namespace glslx {

void settle_target(Sema& sema) {
  Program& program = sema.program;
  const bool needs_model = program.modes.has(Mode::VulkanMemoryModel);
  if (needs_model && sema.options.may_raise_target) {
    uint8_t minor = Target::kVulkanMemoryModel;
    for (const VersionNeed& need : sema.deferred.version_needs) minor = std::max(minor, need.spirv_minor);
    program.target = Target::first_with(minor);
    return;
  }

  size_t inserted = 0;
  for (const VersionNeed& need : sema.deferred.version_needs) {
    sema.report_version_need(need);
    sema.move_latest_report(need.report_count + inserted++);
  }
  if (needs_model && !program.target.has_vulkan_memory_model()) {
    sema.report(Diag::MemoryModelNeedsSpirv, sema.deferred.memory_model_range);
  } else if (const SourceRange range = sema.deferred.subgroup_scope_range;
             range.begin && program.target.spirv_minor < Target::kSubgroups) {
    sema.report_version_need({Target::kSubgroups, range, "'gl_ScopeSubgroup'"});
  }
}

}  // namespace glslx
