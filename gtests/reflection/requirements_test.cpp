#include <sstream>

#include "glslang-ext/base/stage.h"
#include "gtests/reflection/reflected.h"
#include "gtests/support/compile.h"

namespace glslx::test {
namespace {

using glslang_ext::Reflection;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

TEST(DeviceRequirements, APlainShaderHasNone) {
  for (const Reflection& found : reflections_of_both("comp", R"(
layout(binding = 0) uniform U { vec3 a; float b; mat3 m[2]; };
layout(binding = 1) buffer S { int i; vec3 v[]; } s[2];
void main() { atomicAdd(s[1].i, bitCount(int(b))); })",
                                                     "--target-env=vulkan1.0")) {
    EXPECT_THAT(requirement_lines(found), testing::IsEmpty());
  }
}

TEST(DeviceRequirements, NameVersionsExtensionsFeaturesAndProperties) {
  for (const Reflection& found : reflections_of_both("comp", R"(
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
shared int8_t small;
fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> tile;
void main() { small += int8_t(subgroupAny(tile[0] > 0)); })",
                                                     "--target-env=vulkan1.1")) {
    EXPECT_THAT(
        requirement_lines(found),
        testing::IsSupersetOf({"SPIR-V 1.3: [1.1]",
                               "Int8: [1.2 VkPhysicalDeviceShaderFloat16Int8Features shaderInt8]"
                               " [1.0 VK_KHR_shader_float16_int8 VkPhysicalDeviceShaderFloat16Int8Features shaderInt8]",
                               "GroupNonUniformVote: [1.1 VkPhysicalDeviceSubgroupProperties supportedOperations "
                               "VK_SUBGROUP_FEATURE_VOTE_BIT]",
                               "CooperativeMatrixNV: [1.0 VK_NV_cooperative_matrix "
                               "VkPhysicalDeviceCooperativeMatrixFeaturesNV cooperativeMatrix]",
                               "SPV_NV_cooperative_matrix: [1.0 VK_NV_cooperative_matrix]",
                               "SPV_KHR_vulkan_memory_model: [1.2] [1.0 VK_KHR_vulkan_memory_model]"}));
  }
}

/// A feature that no capability tells of. The shader needs it only if NEEDS is 1.
struct FeatureCase {
  const char* feature;
  const char* ending;
  const char* extensions;
  const char* source;
};

constexpr FeatureCase kFeatureCases[] = {
    {"fragmentStoresAndAtomics", "frag", "",
     "layout(binding = 0) IF(, readonly) buffer B { float f; }; MAIN(gl_FragDepth = f)"},
    {"vertexPipelineStoresAndAtomics", "vert", "",
     "layout(binding = 0, r32f) IF(, readonly) uniform image2D i; MAIN(gl_Position = imageLoad(i, ivec2(0)))"},
    {"dualSrcBlend", "frag", "", "layout(location = 0, index = NEEDS) out vec4 c; MAIN(c = vec4(1))"},
    {"shaderStorageBufferArrayDynamicIndexing", "comp", "",
     "layout(binding = 0) buffer B { int i[2]; } b[2]; MAIN(b[IF(gl_WorkGroupID.x, 1)].i[gl_WorkGroupID.y] = 1)"},
    {"shaderSampledImageArrayDynamicIndexing", "frag", "",
     "layout(binding = 0) uniform sampler2D t[4]; float f(sampler2D a[4]) {"
     "return texture(a[IF(gl_PrimitiveID, 1)], vec2(0)).x; } MAIN(gl_FragDepth = f(t))"},
    {"fragmentStoresAndAtomics", "frag", "ARM_tensors",
     "layout(binding = 0) IF(, readonly) uniform tensorARM<int, 1> t; MAIN(gl_FragDepth = tensorSizeARM(t, 0))"},
    {"cooperativeMatrixWorkgroupScope", "comp", "KHR_cooperative_matrix KHR_memory_scope_semantics",
     "coopmat<float, IF(gl_ScopeWorkgroup, gl_ScopeSubgroup), 16, 16, gl_MatrixUseA> m; MAIN(m[0] = 1)"},
    {"primitiveFragmentShadingRateMeshShader", "mesh", "EXT_mesh_shader",
     "#if NEEDS\n#extension GL_EXT_fragment_shading_rate : require\n#endif\n"
     "layout(triangles, max_vertices = 3, max_primitives = 1) out;"
     "MAIN(gl_MeshPrimitivesEXT[0].IF(gl_PrimitiveShadingRateEXT, gl_Layer) = 1)"},
    {"scalarBlockLayout", "comp", "EXT_scalar_block_layout EXT_descriptor_heap EXT_nonuniform_qualifier",
     "layout(descriptor_heap, scalar) buffer B { IF(vec3, vec4) v[]; } b[]; MAIN(b[1].v[0].x = 1)"},
    {"shaderSubgroupExtendedTypes", "comp",
     "NV_shader_subgroup_partitioned ARB_gpu_shader_int64 EXT_shader_subgroup_extended_types_int64",
     "shared IF(int64_t, int) s; MAIN(s = int(subgroupPartitionNV(s).x))"},
    {"shaderSharedInt64Atomics]", "comp", "EXT_shader_atomic_int64 ARB_gpu_shader_int64",
     "shared int64_t s; layout(binding = 0) buffer B { int64_t b; }; MAIN(atomicAdd(IF(s, b), 1L))"},
    {"shaderBufferFloat32AtomicAdd", "comp", "EXT_shader_atomic_float",
     "shared float s; layout(binding = 0) buffer B { float b; }; MAIN(atomicAdd(IF(b, s), 1.0))"},
    {"shaderImageFloat32Atomics", "comp", "EXT_shader_atomic_float",
     "layout(binding = 0, r32f) uniform image1D i; MAIN(IF(imageAtomicExchange, imageAtomicAdd)(i, 0, 1.0))"},
    {"shaderDeviceClock", "comp", "EXT_shader_realtime_clock ARB_shader_clock",
     "shared uvec2 t; MAIN(t = IF(clockRealtime2x32EXT, clock2x32ARB)())"},
    {"shaderSubgroupExtendedTypes", "comp",
     "KHR_shader_subgroup_arithmetic ARB_gpu_shader_int64 EXT_shader_subgroup_extended_types_int64",
     "shared IF(int64_t, double) s; MAIN(s = subgroupAdd(s))"},
    {"subgroupBroadcastDynamicId", "comp", "KHR_shader_subgroup_ballot",
     "shared uint s; MAIN(s = subgroupBroadcast(s, IF(s, 1)))"},
    {"shaderSubgroupRotateClustered", "comp", "KHR_shader_subgroup_rotate",
     "shared uint s; MAIN(s = IF(subgroupClusteredRotate(s, 1, 2), subgroupRotate(s, 1)))"},
    {"shaderZeroInitializeWorkgroupMemory", "comp", "EXT_null_initializer", "shared int s IF(= {}, ); MAIN(++s)"},
    {"shaderMaximalReconvergence", "comp", "EXT_maximal_reconvergence",
     "void main() IF([[maximally_reconverges]], ) {}"},
    {"maintenance8", "comp", "EXT_texture_offset_non_const",
     "layout(binding = 0) uniform isampler2D t; shared ivec2 o;"
     "MAIN(o = IF(texelFetchOffset(t, o, 0, o), textureGatherOffset(t, vec2(0), o)).xy)"},
    {"maintenance9", "comp", "ARB_gpu_shader_int64 EXT_spirv_intrinsics",
     "spirv_instruction(id = 205) int count(IF(int64_t, int) x); shared int s; MAIN(s = count(s))"},
    {"scalarBlockLayout", "comp", "EXT_scalar_block_layout",
     "layout(binding = 0, scalar) buffer B { IF(vec3, vec4) v[]; }; MAIN(v[0].x = 1)"},
    {"scalarBlockLayout", "comp", "EXT_scalar_block_layout",
     "struct S { float f; vec2 v; }; layout(binding = 0, scalar) buffer B { IF(vec2, vec4) first; S s; }; MAIN(s.f = "
     "1)"},
    {"scalarBlockLayout", "comp", "EXT_scalar_block_layout EXT_buffer_reference",
     "layout(buffer_reference, scalar) buffer R { IF(mat3, mat4) m; }; layout(push_constant) uniform P { R r; };"
     "MAIN(r.m[0].x = 1)"},
    {"uniformBufferStandardLayout", "comp", "EXT_scalar_block_layout",
     "layout(binding = 0, IF(std430, std140)) uniform U { float f[2]; }; shared float s; MAIN(s = f[1])"},
    {"workgroupMemoryExplicitLayoutScalarBlockLayout", "comp", "EXT_scalar_block_layout EXT_shared_memory_block",
     "layout(scalar) shared B { IF(vec3, vec4) v[2]; }; MAIN(v[0].x = 1)"},
    {"shaderUniformBufferUnsizedArray", "frag", "EXT_uniform_buffer_unsized_array",
     "layout(binding = 0) uniform U { int i; vec4 v[IF(, 2)]; }; MAIN(gl_FragDepth = v[i].x)"},
    {"shaderSubgroupUniformControlFlow", "comp", "EXT_subgroup_uniform_control_flow",
     "void main() IF([[subgroup_uniform_control_flow]], ) {}"},
    {"shaderEarlyAndLateFragmentTests", "frag", "AMD_shader_early_and_late_fragment_tests",
     "layout(IF(early_and_late_fragment_tests_amd, early_fragment_tests)) in; MAIN()"},
    {"accelerationStructure]", "comp", "EXT_ray_query",
     "IF(layout(binding = 0) uniform accelerationStructureEXT a;, ) MAIN(rayQueryEXT q;"
     "IF(rayQueryInitializeEXT(q, a, 0, 0, vec3(0), 0, vec3(1), 1), rayQueryProceedEXT(q)))"},
    {"VK_KHR_relaxed_block_layout", "comp", "EXT_scalar_block_layout",
     "layout(binding = 0, IF(scalar, std430)) buffer B { float f; vec3 v; }; MAIN(f = 1)"},
};

/// A capability for atomics lists each feature that allows it, so this looks only at what follows the declarations.
std::string needs_of_the_code(const Reflection& reflection) {
  std::string text;
  for (const std::string& line : requirement_lines(reflection)) {
    if (!line.starts_with("Int64Atomics:") && !line.starts_with("AtomicFloat")) text += line + "\n";
  }
  return text;
}

TEST(DeviceRequirements, IncludeFeaturesThatNoCapabilityStandsFor) {
  for (const FeatureCase& each : kFeatureCases) {
    std::string source = "#define MAIN(statement) void main() { statement; }\n";
    std::istringstream extensions(each.extensions);
    for (std::string name; extensions >> name;) source += "#extension GL_" + name + " : require\n";
    const auto needs = [&](bool is_needed) {
      glslang_ext::Options options = vulkan13();
      options.stage = static_cast<glslang_ext::Stage>(stage_of_ending(each.ending).value());
      options.macros = {{"NEEDS", is_needed ? "1" : "0"}, {"IF(yes, no)", is_needed ? "yes" : "no"}};
      const std::string text = "#version 460\n" + source + each.source;
      const glslang_ext::Result result = glslang_ext::compile({{"shader", text}}, options);
      EXPECT_EQ(format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc), "");
      return needs_of_the_code(glslang_ext::reflect(result.words).value_or(Reflection()));
    };
    EXPECT_THAT(needs(true), HasSubstr(each.feature)) << each.source;
    EXPECT_THAT(needs(false), Not(HasSubstr(each.feature))) << each.source;
  }
}

TEST(DeviceRequirements, IncludeThoseOfOtherProducersInstructions) {
  const Words module =
      assembled_shader(R"(
OpEntryPoint Fragment %main "main"
%void = OpTypeVoid
%fn = OpTypeFunction %void
%half = OpTypeFloat 16
%x = OpConstant %half 1
%subpass = OpTypeImage %half SubpassData 0 0 0 2 Unknown
%pointer = OpTypePointer UniformConstant %subpass
%input = OpVariable %pointer UniformConstant
%note = OpExtInstWithForwardRefsKHR %void %notes 1 %main
%main = OpFunction %void None %fn
%start = OpLabel
%image = OpLoad %subpass %input
%sum = OpFmaKHR %half %x %x %x
OpTerminateInvocation
OpFunctionEnd)",
                       "OpExtension \"SPV_KHR_terminate_invocation\"\n%notes = OpExtInstImport \"NonSemantic.Notes\"");
  const std::string needs = needs_of_the_code(glslang_ext::reflect(module).value());
  for (const char* feature : {"dynamicRenderingLocalRead]", "shaderRelaxedExtendedInstruction]", "shaderFmaFloat16]",
                              "shaderTerminateInvocation]"}) {
    EXPECT_THAT(needs, HasSubstr(feature));
  }
}

TEST(DeviceRequirements, FollowFromTheStageAndItsModes) {
  const auto lines = [](const std::string& model, const std::string& mode) {
    return requirement_lines(
        glslang_ext::reflect(assembled_shader("OpEntryPoint " + model + " %main \"main\"\n" + mode + R"(
%void = OpTypeVoid
%fn = OpTypeFunction %void
%main = OpFunction %void None %fn
%start = OpLabel
OpReturn
OpFunctionEnd)",
                                              "OpExtension \"SPV_ACME_future\""))
            .value());
  };
  EXPECT_THAT(
      lines("MeshEXT", ""),
      testing::ElementsAre("SPV_ACME_future:",
                           "MeshEXT stage: [1.0 VK_EXT_mesh_shader VkPhysicalDeviceMeshShaderFeaturesEXT meshShader]"));
  EXPECT_THAT(lines("GLCompute", "OpExecutionMode %main RoundingModeRTZ 16"),
              Contains(HasSubstr("VkPhysicalDeviceFloatControlsProperties shaderRoundingModeRTZFloat16]")));
  EXPECT_THAT(lines("GLCompute", "OpExecutionModeId %main LocalSizeId %fn %fn %fn"),
              Contains(HasSubstr("maintenance4]")));
}

}  // namespace
}  // namespace glslx::test
