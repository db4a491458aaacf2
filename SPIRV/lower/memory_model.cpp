#include "SPIRV/lower/memory_model.h"

namespace glslx::spirv {

Scope device_scope(const Program& program) {
  return has_vulkan_memory_model(program) ? Scope::QueueFamily : Scope::Device;
}

std::optional<Scope> coherence_scope(const Program& program, MemoryQualifiers memory) {
  if (!has_vulkan_memory_model(program)) return std::nullopt;
  if (memory.has(Memory::DeviceCoherent)) return Scope::Device;
  if (memory.has_any({Memory::Coherent, Memory::QueueFamilyCoherent})) return Scope::QueueFamily;
  if (memory.has(Memory::WorkgroupCoherent)) {
    // Vulkan forbids that scope in the other stages, so they get the next wider one.
    return kWorkgroupScopeStages.has(program.entry_point.stage) ? Scope::Workgroup : Scope::QueueFamily;
  }
  if (memory.has(Memory::ShaderCallCoherent))
    return kRayStages.has(program.entry_point.stage) ? Scope::ShaderCallKHR : Scope::QueueFamily;
  if (memory.has(Memory::SubgroupCoherent)) return Scope::Subgroup;
  return memory.has(Memory::Volatile) ? std::optional(Scope::QueueFamily) : std::nullopt;
}

SmallVector<Decoration> memory_decorations(const Program& program, TypeId resource, MemoryQualifiers memory) {
  if (program.types.is_block(resource))
    memory.remove(program.types.struct_of(program.types.innermost(resource)).broken_promises);
  SmallVector<Decoration> decorations;
  if (memory.has(Memory::ReadOnly)) decorations.push_back(Decoration::NonWritable);
  if (memory.has(Memory::WriteOnly)) decorations.push_back(Decoration::NonReadable);
  if (memory.has(Memory::Restrict)) decorations.push_back(Decoration::Restrict);
  // The Vulkan memory model says these on each access instead.
  if (has_vulkan_memory_model(program)) return decorations;
  if (memory.has(Memory::Volatile)) decorations.push_back(Decoration::Volatile);
  if (memory.has_any(kCoherence | Memory::Volatile)) decorations.push_back(Decoration::Coherent);
  return decorations;
}

}  // namespace glslx::spirv
