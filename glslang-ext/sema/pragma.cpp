#include "glslang-ext/sema/pragma.h"

namespace glslx {

void apply_pragma(Sema& sema, Pragma pragma, SourceRange range) {
  Flags<Mode>& modes = sema.program.modes;
  switch (pragma) {
    case Pragma::UseStorageBuffer: return modes.add(Mode::StorageBuffer);
    case Pragma::UseVulkanMemoryModel: return sema.require_vulkan_memory_model(range);
    case Pragma::UseReplicatedComposites: return modes.add(Mode::ReplicatedComposites);
    case Pragma::PromoteUint32Indices: return modes.add(Mode::PromoteUint32Indices);
    case Pragma::InvariantAll: return modes.add(Mode::InvariantOutputs);
    case Pragma::Shader64BitIndexing: return sema.program.entry_point.modes.add(EntryMode::Indexing64Bit);
    case Pragma::UseVariablePointers:
      sema.require_spirv(Target::kVariablePointers, range, "use_variable_pointers");
      return modes.add(Mode::VariablePointers);
  }
}

}  // namespace glslx
