#pragma once

#include <optional>
#include <string_view>

#include "glslang_ext/matrix_options.h"

namespace glslx::layer {

/// What the environment asks of the layer.
struct Settings {
  std::optional<glslang_ext::Device> device;  ///< The matrices to offer, in place of all.
  bool emulates_all = false;
  bool is_verbose = false;
};

/// Nothing after a message.
std::optional<Settings> read_settings();

/// Writes whole lines to standard error, after the layer's name.
void tell(std::string_view lines);

}  // namespace glslx::layer
