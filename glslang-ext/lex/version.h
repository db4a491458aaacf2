#pragma once

#include <cstdint>

namespace glslx {

// The numbers that a `#version` line may hold. Vulkan takes only some of them.

constexpr bool is_es_version(uint64_t number) {
  return number == 100 || number == 300 || number == 310 || number == 320;
}

constexpr bool is_desktop_version(uint64_t number) {
  return number % 10 == 0 && ((number >= 110 && number <= 150) || number == 330 || (number >= 400 && number <= 460));
}

}  // namespace glslx
