#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace glslx::test {

/// A compute shader whose output is defined in every byte, with what to run it on: one workgroup, one subgroup of 8.
struct RandomProgram {
  std::string source;
  std::vector<std::byte> input;
  size_t output_size = 0;
  std::map<uint32_t, uint32_t> constants;
};

RandomProgram random_program(uint32_t seed);

}  // namespace glslx::test
