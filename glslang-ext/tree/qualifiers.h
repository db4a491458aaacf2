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
  NonPrivate,
  Volatile,
  Restrict,
  ReadOnly,
  WriteOnly,
  NonTemporal,
  Count,
};
using MemoryQualifiers = Flags<Memory, uint16_t>;

inline constexpr MemoryQualifiers kCoherence{Memory::Coherent, Memory::DeviceCoherent, Memory::QueueFamilyCoherent,
                                             Memory::WorkgroupCoherent, Memory::SubgroupCoherent};

/// In ascending order. Literals, and types that take no qualifier, have none.
enum class Precision : uint8_t { None, Low, Medium, High };

constexpr bool is_relaxed(Precision precision) { return precision == Precision::Low || precision == Precision::Medium; }

/// The rule that places the members of a block. Values outside blocks have none.
enum class Packing : uint8_t { None, Std140, Std430, Scalar };

enum class Majorness : uint8_t { Inherited, Column, Row };

}  // namespace glslx
