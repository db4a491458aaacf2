#pragma once

#include <optional>
#include <string>
#include <vector>

#include "SPIRV/module/module.h"
#include "glslang-ext/base/stage.h"

namespace glslx::spirv::reflection {

struct EntryPoint {
  std::string name;
  ExecutionModel model = ExecutionModel::Kernel;
  std::optional<Stage> stage;
  ResultId function = 0;
  std::vector<ResultId> variables;  ///< Its interface, sorted, each once.

  bool lists(ResultId variable) const { return std::ranges::binary_search(variables, variable); }
  bool is_in(Stages stages) const { return stage && stages.has(*stage); }
  bool has_workgroups() const { return !stage || kWorkgroupStages.has(*stage); }
};

std::vector<EntryPoint> entry_points_of(const Module& module);

/// A `VkShaderStageFlagBits`.
uint32_t vulkan_flag_of(Stage stage);

struct GlobalVariable {
  ResultId id = 0;
  StorageClass storage = StorageClass::Private;
  ResultId type = 0;  ///< Of what it holds. An untyped variable may have none.
  bool has_initializer = false;
};

std::vector<GlobalVariable> global_variables_of(const Module& module);

}  // namespace glslx::spirv::reflection
