#include "StandAlone/reflection_listing.h"

#include <string>

namespace glslx::command {

void list_reflection(std::span<const std::vector<uint32_t>* const> modules, const Command& command, Job& job) {
  std::vector<glslang_ext::Reflection> stages;
  for (const std::vector<uint32_t>* words : modules)
    stages.push_back(glslang_ext::reflect(*words).value_or(glslang_ext::Reflection()));
  if (const std::optional<glslang_ext::ObjectLists> lists = list_objects(stages, command.reflection)) {
    job.outputs.push_back({std::string(kStandardStream), as_text(*lists)});
    return;
  }
  job.outputs.clear();
  job.status = kExitFailure;
  job.fault = Fault{Fault::Kind::UnwritableOutput,
                    "-q cannot list more than " + std::to_string(glslang_ext::kMostListedObjects) + " objects"};
}

}  // namespace glslx::command
