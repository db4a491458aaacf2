#pragma once

#include <map>
#include <vector>

#include "SPIRV/reflect/shader.h"
#include "api/reflect_constants.h"

namespace glslang_ext::reflection {

using spv::reflection::Shader;

/// Gives places in `Reflection::types` to the types that a shader's interface names.
class TypeLister {
 public:
  explicit TypeLister(const Shader& shader) : shader_(shader) {}

  TypeIndex index_of(spv::ResultId type);
  /// Those types, and all that they hold or point to.
  std::vector<ReflectedType> finish();

 private:
  /// For a part of `whole`. One that is defined later counts as no type, since it could close a cycle.
  TypeIndex index_of_part(spv::ResultId part, spv::ResultId whole);
  ReflectedType describe(spv::ResultId id);
  void describe_numbers(spv::ResultId id, ReflectedType& type) const;
  void describe_image(spv::ResultId image, ReflectedType& type) const;
  void describe_struct(spv::ResultId id, ReflectedType& type);

  const Shader& shader_;
  std::vector<spv::ResultId> ids_{0};
  std::map<spv::ResultId, TypeIndex> indices_{{0, 0}};
};

inline uint32_t clamped_to_32_bits(uint64_t value) {
  return static_cast<uint32_t>(std::min<uint64_t>(value, UINT32_MAX));
}

}  // namespace glslang_ext::reflection
