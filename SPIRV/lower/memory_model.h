#pragma once

#include <optional>

#include "SPIRV/module/module.h"
#include "glslang-ext/tree/program.h"

namespace glslx::spirv {

// How memory qualifiers are written: as decorations in GLSL's memory model, and on each access in Vulkan's.

inline bool has_vulkan_memory_model(const Program& program) { return program.modes.has(Mode::VulkanMemoryModel); }

/// The stages in which Vulkan has the workgroup scope. A patch counts as a workgroup.
inline constexpr Stages kWorkgroupScopeStages = kWorkgroupStages | Stage::TessellationControl;

/// `coherent`, and built-ins that name no scope, mean this one.
Scope device_scope(const Program& program);

/// The scope to which each access makes the memory available or visible, if the memory model says so on accesses.
std::optional<Scope> coherence_scope(const Program& program, MemoryQualifiers memory);

/// For a variable or block of type `resource`, or for a member of that block.
SmallVector<Decoration> memory_decorations(const Program& program, TypeId resource, MemoryQualifiers memory);

}  // namespace glslx::spirv
