#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace glslx::test {

enum class ProgramStage : uint8_t {
  Compute,   ///< One workgroup, which is one subgroup of 8.
  Fragment,  ///< One row of 8 pixels, with `kCoveringVertexShader`. It has no matrices, and discards some pixels.
};

/// Covers the target with one triangle, and passes on what the fragment programs read.
inline constexpr std::string_view kCoveringVertexShader = R"(#version 460
layout(location = 0) flat out uvec2 passed;
void main() {
  gl_Position = vec4(gl_VertexIndex == 1 ? 3 : -1, gl_VertexIndex == 2 ? 3 : -1, 0, 1);
  passed = uvec2(gl_VertexIndex + 3, 0x9E3779B9u);
})";

/// A shader whose output is defined in every byte, with what to run it on.
struct RandomProgram {
  ProgramStage stage;
  std::string source;
  std::vector<std::byte> input;
  size_t output_size = 0;
  std::map<uint32_t, uint32_t> constants;
};

RandomProgram random_program(uint32_t seed, ProgramStage stage);

}  // namespace glslx::test
