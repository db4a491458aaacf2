// One set of matrix options serves the shaders of every stage.

#include <gmock/gmock.h>

#include "gtests/support/compile.h"

namespace glslx::test {
namespace {

using glslang_ext::MatrixTarget;

TEST(MatrixStages, AShaderWithoutMatricesIsLeftAlone) {
  using enum glslang_ext::Stage;
  for (const auto& [stage, layout] : {std::pair{Compute, ""},
                                      {Vertex, "layout(location = 0) in vec4 unused;"},
                                      {TessellationControl, "layout(vertices = 3) out;"},
                                      {TessellationEvaluation, "layout(quads) in;"},
                                      {Geometry, "layout(points) in; layout(points, max_vertices = 1) out;"},
                                      {Fragment, "layout(location = 0) out vec4 unused;"}}) {
    const std::string source =
        std::string("#version 460\n") + layout + "layout(binding = 0) buffer B { mat4 m; }; void main() { m *= m; }";
    glslang_ext::Options options;
    options.stage = stage;
    const Words plain = compile_valid(source, options);
    options.matrices.device.emplace().subgroup_size = 32;
    for (const MatrixTarget target : {MatrixTarget::Khr, MatrixTarget::Nv, MatrixTarget::Emulate, MatrixTarget::Auto}) {
      options.matrices.target = target;
      const glslang_ext::Result result = compile_source(source, options);
      EXPECT_EQ(result.words, plain) << layout;
      EXPECT_THAT(result.diagnostics, testing::IsEmpty()) << layout;
    }
  }
}

TEST(MatrixStages, EmulationGivesAValidFragmentShader) {
  glslang_ext::Options options = vulkan13();
  options.stage = glslang_ext::Stage::Fragment;
  options.matrices.target = MatrixTarget::Emulate;
  options.matrices.subgroup_size = 8;
  const Words module = compile_valid(R"(#version 460
      #extension GL_KHR_cooperative_matrix : require
      #extension GL_KHR_memory_scope_semantics : require
      layout(binding = 0) buffer B { float data[]; };
      void main() { coopMatStore(coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(1), data, 0, 8, 0); })",
                                     options);
  EXPECT_THAT(disassemble(module), testing::HasSubstr(" Flat"));
}

}  // namespace
}  // namespace glslx::test
