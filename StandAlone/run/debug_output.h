#pragma once

#include "SPIRV/module/module.h"
#include "StandAlone/vulkan/executor.h"
#include "glslang-ext/tree/scalar.h"

namespace glslx::command {

/// Brings what `debugPrintfEXT` prints to the host, through a buffer of its own. It needs no validation layer.
class DebugOutput {
 public:
  /// Rewrites the module if it prints, and returns whether it did. `binding` must be free in set 0.
  bool instrument(spirv::Module& module, uint32_t binding);

  bool is_used() const { return !sites_.empty(); }
  BufferImage buffer() const;
  /// A line for each message in the buffer's contents.
  std::string decode(std::string_view contents) const;

 private:
  struct Argument {
    Scalar type;
    uint32_t components;
  };
  struct Site {
    std::string format;
    std::vector<Argument> arguments;
  };

  uint32_t binding_ = 0;
  std::vector<Site> sites_;
};

}  // namespace glslx::command
