// One set of matrix options serves the shaders of every stage.

#include <gmock/gmock.h>

#include "glslang_ext/matrix.h"
#include "gtests/support/compile.h"

namespace glslx::test {
namespace {

using glslang_ext::MatrixTarget;

TEST(MatrixStages, AShaderWithoutMatricesIsLeftAlone) {
  using enum glslang_ext::Stage;
  for (const auto& [stage, layout] :
       {std::pair{Compute, ""},
        {Vertex, "layout(location = 0) in vec4 unused;"},
        {TessellationControl, "layout(vertices = 3) out;"},
        {TessellationEvaluation, "layout(quads) in;"},
        {Geometry, "layout(points) in; layout(points, max_vertices = 1) out;"},
        {Fragment, "layout(location = 0) out vec4 unused;"},
        {Task, "#extension GL_EXT_mesh_shader : require\ntaskPayloadSharedEXT int unused;"},
        {RayGeneration, "#extension GL_EXT_ray_tracing : require\nlayout(location = 0) rayPayloadEXT int unused;"}}) {
    const std::string source =
        std::string("#version 460\n") + layout + "layout(binding = 0) buffer B { mat4 m; }; void main() { m *= m; }";
    glslang_ext::Options options = vulkan13();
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

struct LaterStage {
  glslang_ext::Stage stage;
  std::string declarations;
  std::string last_statement;
};

std::string with_matrices(const LaterStage& each) {
  return R"(#version 460
      #extension GL_KHR_cooperative_matrix : require
      #extension GL_KHR_memory_scope_semantics : require
      )" +
         each.declarations + R"(
      layout(binding = 0) buffer B { float data[]; };
      void main() {
        coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> sum;
        coopMatLoad(sum, data, 0, 8, 0);
        coopMatStore(sum + sum, data, 0, 8, 0);
        )" +
         each.last_statement + "}";
}

const std::string kMeshes = "#extension GL_EXT_mesh_shader : require\nlayout(local_size_x = 8) in;";
const std::string kRays = "#extension GL_EXT_ray_tracing : require\n";

TEST(MatrixStages, TaskMeshAndRayShadersAreConvertedAndEmulated) {
  using enum glslang_ext::Stage;
  for (const LaterStage& each :
       {LaterStage{Task, kMeshes + "taskPayloadSharedEXT int work;", "EmitMeshTasksEXT(1, 1, 1);"},
        {Mesh, kMeshes + "layout(points, max_vertices = 1, max_primitives = 1) out;", "SetMeshOutputsEXT(0, 0);"},
        {RayGeneration, kRays + "layout(location = 0) callableDataEXT int passed;", "executeCallableEXT(0, 0);"},
        {Intersection, kRays, "reportIntersectionEXT(gl_RayTmaxEXT, 0);"},
        {AnyHit, kRays, "ignoreIntersectionEXT;"},
        {ClosestHit, kRays + "rayPayloadInEXT float passed;", "passed = gl_HitTEXT;"},
        {Miss, kRays, ""},
        {Callable, kRays, ""}}) {
    const std::string source = with_matrices(each);
    SCOPED_TRACE(source);
    glslang_ext::Options options = vulkan13();
    options.stage = each.stage;
    const Words as_written = compile_valid(source, options);
    options.matrices.subgroup_size = 8;
    for (const MatrixTarget target : {MatrixTarget::Nv, MatrixTarget::Emulate}) {
      options.matrices.target = target;
      // Validation includes that the lane's index is volatile where a ray stage needs that.
      const glslang_ext::Result converted = glslang_ext::convert_matrices(as_written, options.matrices);
      ASSERT_EQ(converted.status, glslang_ext::Status::Success);
      EXPECT_EQ(validation_error(converted.words, glslang_ext::VulkanVersion::V1_3), "");
      for (const Words& module : {converted.words, compile_valid(source, options)}) {
        EXPECT_THAT(disassemble(module), testing::HasSubstr(target == MatrixTarget::Nv ? "OpCooperativeMatrixLoadNV"
                                                                                       : "SubgroupLocalInvocationId"));
      }
    }
  }
}

TEST(MatrixStages, AChangeOfUseNeedsAStageWithWorkgroups) {
  const auto convert = [](glslang_ext::Stage stage, const std::string& declarations) {
    glslang_ext::Options options = vulkan13();
    options.stage = stage;
    options.matrices.target = MatrixTarget::Khr;
    options.matrices.subgroup_size = 8;
    return compile_source(R"(#version 460
        #extension GL_NV_cooperative_matrix : require
        #extension GL_KHR_memory_scope_semantics : require
        )" + declarations + R"(
        layout(binding = 0) buffer B { float data[]; };
        void main() {
          fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> m;
          coopMatLoadNV(m, data, 0, 8, false);
          m = coopMatMulAddNV(m, m, m);
          coopMatStoreNV(coopMatMulAddNV(m, m, m), data, 0, 8, false);
        })",
                          options);
  };
  EXPECT_THAT(disassemble(convert(glslang_ext::Stage::Task, kMeshes).words), testing::HasSubstr(" Workgroup"));
  const glslang_ext::Result refused = convert(glslang_ext::Stage::Miss, kRays);
  EXPECT_EQ(refused.status, glslang_ext::Status::Error);
  EXPECT_THAT(refused.diagnostics.at(0).message, testing::EndsWith("workgroup memory: the shader's stage has none"));
}

}  // namespace
}  // namespace glslx::test
