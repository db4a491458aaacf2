#pragma once

#include <glslang/Public/ShaderLang.h>

#include <vector>

#include "api/opengl_reflection.h"

namespace glslang {

/// Upstream's installed headers only name this class. Here it holds what `TObjectReflection` has no field for.
class TType {
 public:
  glslang_ext::ListedObject object;
};

class TReflection {
 public:
  using Objects = std::vector<TObjectReflection>;

  explicit TReflection(glslang_ext::ObjectLists listed);
  TReflection(const TReflection&) = delete;
  TReflection& operator=(const TReflection&) = delete;

  glslang_ext::ObjectLists lists;
  Objects uniforms;
  Objects uniform_blocks;
  Objects buffer_variables;
  Objects buffer_blocks;
  Objects inputs;
  Objects outputs;

 private:
  Objects convert(const std::vector<glslang_ext::ListedObject>& list);

  std::list<TType> types_;
};

}  // namespace glslang
