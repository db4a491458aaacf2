#pragma once

#include <string>
#include <unordered_map>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

struct SourceLine {
  std::string file;
  Word line = 0;  ///< Zero if the module does not say.
  std::string text;
};

/// The lines of a module that was read, from OpLine or from NonSemantic.Shader.DebugInfo.
class SourceLines {
 public:
  explicit SourceLines(const Module& module);

  SourceLine of(InstId inst) const;

 private:
  struct Place {
    ResultId file = 0;  ///< An OpString.
    Word line = 0;
  };

  void read_sources();
  void follow(InstId id, Place& current);
  std::string string_at(ResultId id) const;

  const Module& module_;
  std::unordered_map<uint32_t, Place> places_;  ///< By `InstId`.
  std::unordered_map<ResultId, std::string> texts_;
};

}  // namespace glslx::spirv
