#pragma once

#include <cstdint>

#include "glslang-ext/base/flags.h"

namespace glslx {

enum class Storage : uint8_t {
  Local,
  Parameter,
  Private,   ///< A global without a storage qualifier.
  Constant,  ///< A name for a constant or a specialization expression.
  Input,     ///< A built-in variable.
  Custom,    ///< By `spirv_storage_class`.
  Shared,
  Uniform,  ///< A uniform block.
  PushConstant,
  Buffer,
  Referenced,       ///< Buffer memory reached through a reference.
  UniformConstant,  ///< An image, texture or sampler.
};

/// Whether variables of this storage are bound to descriptors.
constexpr bool is_resource(Storage storage) {
  return storage == Storage::Uniform || storage == Storage::Buffer || storage == Storage::UniformConstant;
}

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
