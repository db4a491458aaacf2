#pragma once

#include <cstddef>
#include <cstdint>

#include "glslang-ext/base/flags.h"

namespace glslx {

enum class Storage : uint8_t {
#define STORAGE(name, ...) name,
#include "glslang-ext/tree/storages.def"
#undef STORAGE
};

enum class StorageTrait : uint8_t {
  InFunction,      ///< Each call of a function has its own.
  Speculable,      ///< A load cannot fault or race, so it may run where the source would not.
  StageInterface,  ///< It passes between stages.
  RayData,         ///< It passes between a ray-tracing shader and those that it calls.
  Descriptor,      ///< It has a set and a binding.
  HostVisible,     ///< It is in the module even if the shader does not use it.
  Atomics,         ///< Atomic functions work on it.
  Count,
};

struct StorageInfo {
  char block_description[28];
  char write_obstacle[44];  ///< Empty if a shader may write it.
  Flags<StorageTrait, uint8_t> traits;
};

namespace storage_detail {

using enum StorageTrait;

inline constexpr StorageInfo kRows[] = {
#define STORAGE(name, storage_class, block, obstacle, ...) {block, obstacle, {__VA_ARGS__}},
#include "glslang-ext/tree/storages.def"
#undef STORAGE
};

}  // namespace storage_detail

constexpr const StorageInfo& info(Storage storage) { return storage_detail::kRows[static_cast<size_t>(storage)]; }
constexpr bool has_trait(Storage storage, StorageTrait trait) { return info(storage).traits.has(trait); }
constexpr bool is_resource(Storage storage) { return has_trait(storage, StorageTrait::Descriptor); }
constexpr bool is_uniform(Storage storage) { return storage == Storage::Uniform || storage == Storage::PushConstant; }
constexpr bool is_task_payload(Storage storage) {
  return storage == Storage::TaskPayload || storage == Storage::MeshPayload;
}
constexpr bool is_heap(Storage storage) { return storage == Storage::ResourceHeap || storage == Storage::SamplerHeap; }
constexpr bool is_buffer(Storage storage) { return storage == Storage::Buffer || storage == Storage::Referenced; }

}  // namespace glslx
