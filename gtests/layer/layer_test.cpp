// Our layer above the validation layer, on lavapipe. The programs know of neither.

#include <gmock/gmock.h>

#include <cstring>
#include <thread>

#include "SPIRV/module/module.h"
#include "StandAlone/device/device_file.h"
#include "StandAlone/word_format.h"
#include "gtests/drawing/validated_device.h"
#include "gtests/support/compile.h"
#include "gtests/support/files.h"
#include "gtests/support/kernel.h"
#include "gtests/support/paths.h"
#include "gtests/support/process.h"
#include "layer/stand_in.h"
#include "runner/objects.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using Variables = std::map<std::string, std::string>;

Variables with_layer(Variables variables = {}) {
  variables.insert({{"GLSLANG_EXT_LAYER", "1"},
                    {"GLSLANG_EXT_LAYER_DEVICE", ""},
                    {"GLSLANG_EXT_LAYER_EMULATE", ""},
                    {"GLSLANG_EXT_LAYER_VERBOSE", ""},
                    {"VK_ADD_IMPLICIT_LAYER_PATH", std::string(kBuildDir) + "/share/vulkan/implicit_layer.d"},
                    {"VK_DRIVER_FILES", kLavapipeManifest},
                    {"LP_NATIVE_VECTOR_WIDTH", "256"}});
  return variables;
}

/// Gives what the layer has written. It throws if the validation layer objects to what reaches the driver.
std::string run_under_layer(const std::function<void(const runner::Device&)>& work, const Variables& variables = {}) {
  for (const auto& [name, value] : with_layer(variables)) setenv(name.c_str(), value.c_str(), 1);
  std::vector<runner::FeatureGroup> features(further_features().begin(), further_features().end());
  features.push_back({"VK_EXT_shader_object", VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_OBJECT_FEATURES_EXT,
                      sizeof(VkPhysicalDeviceShaderObjectFeaturesEXT)});
  ValidatedDevice device(features);
  testing::internal::CaptureStderr();
  try {
    device.run(work);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(testing::internal::GetCapturedStderr() + error.what());
  }
  return testing::internal::GetCapturedStderr();
}

std::string layer_shader(const std::string& rest) {
  return R"(#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
layout(binding = 1) buffer Out { float y[]; };
)" + rest;
}

/// Each component of its result is the constant 0, which is the inner dimension.
Words depth_module(const std::string& scope = "gl_ScopeSubgroup",
                   const std::string& globals = "layout(local_size_x = 8) in;", const std::string& end = "") {
  glslang_ext::Options options = vulkan13();
  options.debug_info = glslang_ext::DebugInfo::Lines;
  return compile_valid(layer_shader(globals + "\n#define SCOPE " + scope + R"(
      layout(constant_id = 0) const int K = 8;
      void main() {
        coopMatStore(coopMatMulAdd(coopmat<float16_t, SCOPE, 8, K, 0>(1), coopmat<float16_t, SCOPE, K, 8, 1>(1), coopmat<float, SCOPE, 8, 8, 2>(0)), y, 0, 8, 0);
      )" + end + "}"),
                       options);
}

constexpr size_t kResultBytes = 64 * sizeof(float);
constexpr std::array<std::byte, 16> kNoInput{};

float last_float(std::span<const std::byte> bytes) {
  float value = 0;
  std::memcpy(&value, bytes.last(sizeof value).data(), sizeof value);
  return value;
}

float run_with_depth(const runner::Device& device, const Words& module, uint32_t depth) {
  return last_float(
      device.run({.module = module, .input = kNoInput, .output_size = kResultBytes, .constants = {{0, depth}}}));
}

float dispatch(runner::Objects& objects, VkPipeline pipeline, const runner::Buffer& output) {
  objects.submit([&](VkCommandBuffer commands) {
    objects.use(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdDispatch(commands, 1, 1, 1);
  });
  return last_float(output.bytes.first(kResultBytes));
}

glslang_ext::Device device_as_queried(const Variables& variables) {
  const TempDir folder;
  const ProcessResult result = run_process({kSpirvMatrix, "device"}, {.environment = variables});
  EXPECT_EQ(result.err, "");
  glslang_ext::Device device;
  std::vector<glslang_ext::Diagnostic> warnings;
  EXPECT_EQ(command::read_device_file(folder.write("device.json", result.out), device, warnings), std::nullopt);
  return device;
}

const std::string kRdna3 = std::string(kSourceDir) + "/gtests/package/release-0.1.0/rdna3.json";

using LayerKernel = testing::TestWithParam<std::string>;

TEST_P(LayerKernel, ComputesItsValuesFromUpstreamsModule) {
  const ShaderFile kernel(GetParam());
  const TempDir folder;
  std::vector<std::string> command = split_arguments(kernel.value("args"));
  command.insert(command.begin(), kUpstreamGlslangValidator);
  command.insert(command.end(), {kernel.path(), "-o", folder / "a.spv"});
  ASSERT_EQ(run_process(command).status, 0);
  const Words module = to_words(read_file(folder / "a.spv"));
  EXPECT_EQ(run_under_layer([&](const runner::Device& device) {
              EXPECT_EQ(sha256(run_kernel(kernel, module, device)), kernel.value("sha256"));
            }),
            "");
}

std::vector<std::string> layer_kernels() {
  std::vector<std::string> names = emulated_shaders();
  for (const char* name : {"nv-gemm-f16", "nv-mlp", "wide-gemm-16x16x16", "coop2-attention", "core-subgroups"})
    names.push_back(std::string("kernels/") + name + ".comp");
  return names;
}

INSTANTIATE_TEST_SUITE_P(, LayerKernel, testing::ValuesIn(layer_kernels()), shader_test_name);

TEST(Layer, EmulatesAChangeOfUseAndOfSignednessAtOnce) {
  // Only upstream makes one instruction of the two.
  const TempDir folder;
  const std::string source = folder.write("a.comp", layer_shader(R"(layout(local_size_x = 8) in;
      void main() {
        const coopmat<int, gl_ScopeSubgroup, 8, 8, 2> sums = coopmat<int, gl_ScopeSubgroup, 8, 8, 2>(int(y[0]) - 256);
        coopMatStore(coopmat<float, gl_ScopeSubgroup, 8, 8, 0>(coopmat<uint, gl_ScopeSubgroup, 8, 8, 0>(sums)), y, 0, 8, 0);
      })"));
  ASSERT_EQ(
      run_process({kUpstreamGlslangValidator, "--target-env", "vulkan1.3", source, "-o", folder / "a.spv"}).status, 0);
  run_under_layer([&](const runner::Device& device) {
    EXPECT_EQ(run_with_depth(device, to_words(read_file(folder / "a.spv")), 0), 0xFFFFFF00);
  });
}

TEST(Layer, IsOffUntilItsVariableIsSet) {
  const glslang_ext::Device off = device_as_queried(with_layer({{"GLSLANG_EXT_LAYER", "0"}}));
  EXPECT_THAT(off.nv, testing::IsEmpty());
  EXPECT_FALSE(off.has_tensor_addressing);

  const glslang_ext::Device on = device_as_queried(with_layer());
  EXPECT_THAT(on.extensions, testing::IsSupersetOf({"VK_KHR_cooperative_matrix", "VK_NV_cooperative_matrix",
                                                    "VK_NV_cooperative_matrix2", "VK_KHR_shader_bfloat16",
                                                    "VK_EXT_shader_float8", "VK_EXT_shader_ocp_microscaling_types"}));
  EXPECT_TRUE(on.has_tensor_addressing && on.has_block_loads);
  EXPECT_EQ(on.khr[0].m, off.khr[0].m);
  EXPECT_THAT(on.flexible, testing::Contains(testing::Field(&glslang_ext::DeviceMatrix::workgroup_invocations, 256)));
}

TEST(Layer, GivesTheRunCommandAllThatItOffers) {
  const TempDir folder;
  // lavapipe's own matrices are of no use at the narrower width.
  for (const auto& [scope, width] : {std::pair("gl_ScopeWorkgroup", "256"), {"gl_ScopeSubgroup", "128"}}) {
    const std::string module =
        folder.write("a.spv", format_words(depth_module(scope), command::WordFormat::Binary, ""));
    const ProcessResult result = run_process(
        {kSpirvMatrix, "run", module, "--matrix-dialect=khr", "--buffer", "y=zeros:64", "--expect", "emulated"},
        {.environment = with_layer({{"LP_NATIVE_VECTOR_WIDTH", width}})});
    EXPECT_EQ(result.status, 0) << scope << "\n" << result.err;
    EXPECT_THAT(result.out, HasSubstr("all 64 values agree")) << scope;
  }
}

TEST(Layer, IsAboveTheValidationLayer) {
  // Invalid code that ours hands on must be reported, or else silence would prove nothing.
  Words module = depth_module();
  module.insert(module.begin() + 5,
                {2 << 16 | word(spirv::Op::Capability), word(spirv::Capability::FragmentBarycentricKHR)});
  EXPECT_THAT([&] { run_under_layer([&](const runner::Device& device) { run_with_depth(device, module, 5); }); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("VUID-VkShaderModuleCreateInfo-pCode")));
}

TEST(Layer, OffersExactlyTheMatricesOfADeviceFile) {
  glslang_ext::Device file;
  std::vector<glslang_ext::Diagnostic> warnings;
  ASSERT_EQ(command::read_device_file(kRdna3, file, warnings), std::nullopt);
  glslang_ext::Device seen = device_as_queried(with_layer({{"GLSLANG_EXT_LAYER_DEVICE", kRdna3}}));
  EXPECT_THAT(seen.extensions, Not(testing::Contains(testing::StartsWith("VK_NV_"))));
  glslang_ext::Device expected = seen;
  std::tie(expected.khr, expected.nv, expected.flexible) = std::tie(file.khr, file.nv, file.flexible);
  expected.has_reductions = expected.has_conversions = expected.has_per_element_operations = false;
  expected.has_tensor_addressing = expected.has_block_loads = false;
  expected.largest_flexible_dimension = 0;
  EXPECT_EQ(command::device_file_text(seen), command::device_file_text(expected));

  const ShaderFile kernel("kernels/wide-gemm-16x16x16.comp");
  const std::string messages = run_under_layer(
      [&](const runner::Device& device) {
        EXPECT_EQ(sha256(run_kernel(kernel, kernel.compile_valid(), device)), kernel.value("sha256"));
        EXPECT_THROW(run_with_depth(device, depth_module(), 8), std::runtime_error);
      },
      {{"GLSLANG_EXT_LAYER_DEVICE", kRdna3}});
  EXPECT_THAT(messages, HasSubstr("test.comp:12: error: the device has no multiply-add of 8x8x"));
}

TEST(Layer, NamesADeviceFileThatItCannotRead) {
  const ProcessResult result =
      run_process({kSpirvMatrix, "device"}, {.environment = with_layer({{"GLSLANG_EXT_LAYER_DEVICE", "absent.json"}})});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(
      result.err,
      HasSubstr("glslang-ext layer: error: GLSLANG_EXT_LAYER_DEVICE: cannot read the device file 'absent.json'"));
}

TEST(Layer, ChoosesForEachSpecializationAndSaysSoIfAsked) {
  const Words module = depth_module();
  const auto outcome = [&](uint32_t depth, Variables variables = {}) {
    variables["GLSLANG_EXT_LAYER_VERBOSE"] = "1";
    return run_under_layer(
        [&](const runner::Device& device) { EXPECT_EQ(run_with_depth(device, module, depth), depth); }, variables);
  };
  EXPECT_THAT(outcome(8), testing::EndsWith("it runs on the driver's matrices\n"));
  EXPECT_THAT(outcome(24), HasSubstr("test.comp:12: note: split into the device's tiles of 8x8x8"));
  EXPECT_THAT(outcome(5), HasSubstr("test.comp:12: note: emulated, because the device has no multiply-add of 8x8x5"));
  EXPECT_THAT(outcome(8, {{"GLSLANG_EXT_LAYER_EMULATE", "1"}}), HasSubstr("it has emulated matrices"));
}

TEST(Layer, ReportsItsSharedMemoryAndFailsAPipelineThatLeavesLess) {
  const std::string messages = run_under_layer([](const runner::Device& device) {
    VkPhysicalDeviceCooperativeMatrix2PropertiesNV limits{
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_2_PROPERTIES_NV};
    VkPhysicalDeviceProperties2 all{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &limits};
    vkGetPhysicalDeviceProperties2(device.adapter().handle, &all);
    const uint32_t left =
        all.properties.limits.maxComputeSharedMemorySize - limits.cooperativeMatrixWorkgroupScopeReservedSharedMemory;
    const auto with_own = [](uint32_t bytes) {
      return depth_module("gl_ScopeWorkgroup",
                          "layout(local_size_x = 256) in; shared float own[" + std::to_string(bytes / 4) + "];",
                          "own[gl_LocalInvocationIndex] = 1;");
    };
    EXPECT_EQ(run_with_depth(device, with_own(left), 40), 40);
    EXPECT_THROW(run_with_depth(device, with_own(left + 4), 40), std::runtime_error);
  });
  EXPECT_THAT(messages, HasSubstr("its matrices need 8192 more"));
}

TEST(Layer, EmulatesIfARowOfTheWorkgroupHoldsNoWholeSubgroup) {
  const Words module = depth_module("gl_ScopeSubgroup", "layout(local_size_x = 4, local_size_y = 2) in;");
  EXPECT_THAT(run_under_layer([&](const runner::Device& device) { EXPECT_EQ(run_with_depth(device, module, 8), 8); },
                              {{"GLSLANG_EXT_LAYER_VERBOSE", "1"}}),
              HasSubstr("it has emulated matrices"));
}

TEST(Layer, GivesTheDriverAnotherStandInForEachModule) {
  // A driver derives identifiers and the keys of pipeline binaries from it.
  EXPECT_NE(layer::stand_in_for(depth_module()), layer::stand_in_for(depth_module("gl_ScopeWorkgroup")));
  EXPECT_EQ(spirv_val_error(layer::stand_in_for(depth_module()), glslang_ext::VulkanVersion::V1_0), "");
}

TEST(Layer, FailsOnlyThePipelineThatItCannotConvert) {
  const std::string messages = run_under_layer([](const runner::Device& device) {
    runner::Objects objects(device);
    const runner::Buffer output = objects.bind_buffers(kNoInput, kResultBytes, std::nullopt);
    const auto info_for = [&](const Words& module, uint32_t depth) {
      return VkComputePipelineCreateInfo{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                         .stage = objects.make_stage(VK_SHADER_STAGE_COMPUTE_BIT, module, {{0, depth}}),
                                         .layout = objects.layout()};
    };
    std::array infos{info_for(depth_module("gl_ScopeSubgroup", "layout(local_size_x = 12) in;"), 5),
                     info_for(depth_module(), 3), info_for(depth_module(), 7)};
    infos[1].flags = VK_PIPELINE_CREATE_ALLOW_DERIVATIVES_BIT;
    infos[2].flags = VK_PIPELINE_CREATE_DERIVATIVE_BIT;
    infos[2].basePipelineIndex = 1;
    std::array<VkPipeline, 3> made{};
    EXPECT_EQ(vkCreateComputePipelines(device.handle(), VK_NULL_HANDLE, 3, infos.data(), nullptr, made.data()),
              VK_ERROR_UNKNOWN);
    EXPECT_EQ(made[0], VK_NULL_HANDLE);
    EXPECT_EQ(dispatch(objects, objects.own(made[1]), output), 3);
    EXPECT_EQ(dispatch(objects, objects.own(made[2]), output), 7);
  });
  EXPECT_THAT(messages, HasSubstr("error: cannot run the shader with the entry point 'main': its matrices need full "
                                  "subgroups, but its workgroup of 12"));
}

TEST(Layer, ConvertsCodeThatComesWithoutAModule) {
  run_under_layer([](const runner::Device& device) {
    runner::Objects objects(device);
    const runner::Buffer output = objects.bind_buffers(kNoInput, kResultBytes, std::nullopt);
    const Words module = depth_module("gl_ScopeWorkgroup");
    const VkShaderModuleCreateInfo code{
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = 4 * module.size(), .pCode = module.data()};
    const VkDebugUtilsObjectNameInfoEXT name{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_OBJECT_NAME_INFO_EXT, .pNext = &code, .pObjectName = "depth"};
    const VkPipelineShaderStageCreateInfo stage{.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                .pNext = &name,
                                                .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                .pName = "main"};
    EXPECT_EQ(dispatch(objects, objects.make_pipeline(stage), output), 8);
    EXPECT_EQ(name.pNext, &code);

    const Words unbound =
        compile_valid(layer_shader("layout(local_size_x = 8) in; shared float s[25]; void main() { "
                                   "coopMatStore(coopmat<float, 3, 5, 5, 2>(1), s, 0, 5, 0); }"));
    const VkShaderCreateInfoEXT info{.sType = VK_STRUCTURE_TYPE_SHADER_CREATE_INFO_EXT,
                                     .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                     .codeType = VK_SHADER_CODE_TYPE_SPIRV_EXT,
                                     .codeSize = 4 * unbound.size(),
                                     .pCode = unbound.data(),
                                     .pName = "main"};
    VkShaderEXT shader = VK_NULL_HANDLE;
    EXPECT_EQ(DEVICE_COMMAND(device, vkCreateShadersEXT)(device.handle(), 1, &info, nullptr, &shader), VK_SUCCESS);
    DEVICE_COMMAND(device, vkDestroyShaderEXT)(device.handle(), shader, nullptr);
  });
}

TEST(Layer, ConvertsOnlyTheEntryPointOfThePipeline) {
  const TempDir folder;
  const auto save = [&](const char* name, const Words& words) {
    return folder.write(name, {reinterpret_cast<const char*>(words.data()), 4 * words.size()}).string();
  };
  glslang_ext::Options options = vulkan13();
  options.entry_point = "other";
  const Words other = compile_valid(
      layer_shader(
          "layout(local_size_x = 3) in; void main() { coopMatStore(coopmat<double, 3, 5, 5, 2>(1), y, 0, 10, 0); }"),
      options);
  ASSERT_EQ(
      run_process({std::string(kSpirvToolsDir) + "/spirv-link", "--target-env", "vulkan1.3",
                   save("a.spv", depth_module("gl_ScopeWorkgroup")), save("b.spv", other), "-o", folder / "both.spv"})
          .err,
      "");
  run_under_layer([&](const runner::Device& device) {
    EXPECT_EQ(run_with_depth(device, to_words(read_file(folder / "both.spv")), 11), 11);
  });
}

TEST(Layer, GivesSmallFloatsToOtherStages) {
  const auto stage = [](glslang_ext::Stage which, const std::string& source) {
    glslang_ext::Options options = vulkan13();
    options.stage = which;
    return compile_valid("#version 460\n#extension GL_EXT_bfloat16 : require\n" + source, options);
  };
  const Words vertex =
      stage(glslang_ext::Stage::Vertex,
            "void main() { gl_Position = vec4(gl_VertexIndex % 2 * 4 - 1, gl_VertexIndex / 2 * 4 - 1, 0, 1); }");
  const Words fragment = stage(glslang_ext::Stage::Fragment,
                               "layout(location = 0) out vec4 colour; void main() { colour = "
                               "vec4(float(bfloat16_t(gl_FragCoord.x + 1030)) - 1000) / 255; }");
  run_under_layer([&](const runner::Device& device) {
    EXPECT_THAT(
        device.draw({.vertex = vertex, .fragment = fragment, .input = kNoInput, .output_size = 4, .size = {1, 1}})
            .pixels,
        testing::Each(std::byte{32}));
  });
}

TEST(Layer, ServesSeveralThreadsAtOnce) {
  const Words module = depth_module();
  run_under_layer([&](const runner::Device& device) {
    constexpr uint32_t kThreads = 4;
    runner::Objects objects(device);
    const runner::Buffer output = objects.bind_buffers(kNoInput, kResultBytes, std::nullopt);
    std::vector<VkPipelineShaderStageCreateInfo> stages;
    for (uint32_t depth = 1; depth <= kThreads; ++depth)
      stages.push_back(objects.make_stage(VK_SHADER_STAGE_COMPUTE_BIT, module, {{0, depth}}));
    std::array<VkPipeline, kThreads> made{};
    const auto work = [&](uint32_t index) {
      for (int round = 0; round < 20; ++round) runner::Objects(device).make_stage(VK_SHADER_STAGE_COMPUTE_BIT, module);
      VkComputePipelineCreateInfo info{
          .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stages[index], .layout = objects.layout()};
      info.stage.module = stages[0].module;
      vkCreateComputePipelines(device.handle(), VK_NULL_HANDLE, 1, &info, nullptr, &made[index]);
    };
    std::vector<std::thread> threads;
    for (uint32_t index = 0; index < kThreads; ++index) threads.emplace_back(work, index);
    for (std::thread& thread : threads) thread.join();
    for (uint32_t index = 0; index < kThreads; ++index)
      EXPECT_EQ(dispatch(objects, objects.own(made[index]), output), index + 1);
  });
}

TEST(Layer, EnablesWhatItsCodeNeedsForAProgramThatDoesNot) {
  run_under_layer([](const runner::Device& validated) {
    // The chain is in constant memory, and names neither the memory model nor any narrow type.
    static constexpr VkPhysicalDeviceShaderBfloat16FeaturesKHR kFloats{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_BFLOAT16_FEATURES_KHR, nullptr, VK_TRUE};
    static constexpr VkPhysicalDeviceMaintenance4Features kFirst{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_MAINTENANCE_4_FEATURES,
        const_cast<VkPhysicalDeviceShaderBfloat16FeaturesKHR*>(&kFloats), VK_TRUE};
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, .queueCount = 1, .pQueuePriorities = &priority};
    const char* extension = VK_KHR_SHADER_BFLOAT16_EXTENSION_NAME;
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &kFirst,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = 1,
                                  .ppEnabledExtensionNames = &extension};
    VkDevice device = VK_NULL_HANDLE;
    ASSERT_EQ(vkCreateDevice(validated.adapter().handle, &info, nullptr, &device), VK_SUCCESS);
    const Words module = compile_valid(
        "#version 460\n#extension GL_EXT_bfloat16 : require\nshared bfloat16_t s; void main() { s = "
        "bfloat16_t(gl_WorkGroupID.x); }");
    const VkShaderModuleCreateInfo code{
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, .codeSize = 4 * module.size(), .pCode = module.data()};
    VkComputePipelineCreateInfo compute{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                                  .pName = "main"}};
    const VkPipelineLayoutCreateInfo layout{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO};
    vkCreateShaderModule(device, &code, nullptr, &compute.stage.module);
    vkCreatePipelineLayout(device, &layout, nullptr, &compute.layout);
    VkPipeline pipeline = VK_NULL_HANDLE;
    EXPECT_EQ(vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &compute, nullptr, &pipeline), VK_SUCCESS);
    vkDestroyPipeline(device, pipeline, nullptr);
    vkDestroyPipelineLayout(device, compute.layout, nullptr);
    vkDestroyShaderModule(device, compute.stage.module, nullptr);
    vkDestroyDevice(device, nullptr);
  });
}

}  // namespace
}  // namespace glslx::test
