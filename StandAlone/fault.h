#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace glslx::command {

/// A failure of the command and not of the shader.
struct Fault {
  enum class Kind : uint8_t {
#define FAULT(name) name,
#include "StandAlone/faults.def"
#undef FAULT
  };
  Kind kind;
  std::string message;
};

/// As `Diagnostic::name`.
constexpr std::string_view name_of(Fault::Kind kind) {
  switch (kind) {
#define FAULT(name)       \
  case Fault::Kind::name: \
    return #name;
#include "StandAlone/faults.def"
#undef FAULT
  }
  return {};
}

}  // namespace glslx::command
