#pragma once

#include <cstdint>

#include "glslang-ext/base/flags.h"
#include "glslang-ext/tree/storage.h"

namespace glslx {

enum class Direction : uint8_t { In, Out, InOut };

enum class Memory : uint8_t {
  Coherent,
  DeviceCoherent,
  QueueFamilyCoherent,
  WorkgroupCoherent,
  SubgroupCoherent,
  ShaderCallCoherent,
  NonPrivate,
  Volatile,
  Restrict,
  ReadOnly,
  WriteOnly,
  NonTemporal,
  Count,
};
using MemoryQualifiers = Flags<Memory, uint16_t>;

inline constexpr MemoryQualifiers kCoherence{
    Memory::Coherent,          Memory::DeviceCoherent,   Memory::QueueFamilyCoherent,
    Memory::WorkgroupCoherent, Memory::SubgroupCoherent, Memory::ShaderCallCoherent};

/// Those of an argument that a parameter lacks. A wider scope of coherence includes the narrower ones, and `coherent`
/// stands for any.
constexpr MemoryQualifiers lost_qualifiers(MemoryQualifiers argument, MemoryQualifiers parameter) {
  if (parameter.has_any({Memory::Coherent, Memory::DeviceCoherent})) parameter.add(kCoherence);
  if (parameter.has(Memory::QueueFamilyCoherent))
    parameter.add({Memory::WorkgroupCoherent, Memory::ShaderCallCoherent});
  if (parameter.has(Memory::WorkgroupCoherent)) parameter.add(Memory::SubgroupCoherent);
  return argument - parameter - Memory::Restrict;
}

/// The qualifiers that a reference passes on.
inline constexpr MemoryQualifiers kCarriedQualifiers =
    kCoherence | MemoryQualifiers{Memory::Volatile, Memory::NonPrivate, Memory::NonTemporal};

/// In ascending order. Literals, and types that take no qualifier, have none.
enum class Precision : uint8_t { None, Low, Medium, High };

constexpr bool is_relaxed(Precision precision) { return precision == Precision::Low || precision == Precision::Medium; }

/// The rule that places the members of a block. Values outside blocks have none.
enum class Packing : uint8_t { None, Std140, Std430, Scalar };

enum class Majorness : uint8_t { Inherited, Column, Row };

}  // namespace glslx
