#include "SPIRV/module/requirements.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "SPIRV/module/writer.h"
#include "gtests/unit/module_assembly.h"

namespace glslx::spirv {
namespace {

using enum Capability;
using testing::ElementsAre;
using testing::UnorderedElementsAreArray;

/// The parts of a compute shader. It also has %bool, %uint, %float, and %c0 to %c4 and %c16 of %uint.
struct Source {
  Word minor = 6;
  std::string declared = {};
  std::string interface = {};
  std::string annotations = {};
  std::string globals = {};
  std::string body = {};
};

Module finish(const Source& source) {
  Module module = assemble_module(source.declared + " OpEntryPoint GLCompute %main \"main\" " +
                                      (source.minor >= 4 ? source.interface : "") +
                                      " OpExecutionMode %main LocalSize 4 1 1 " + source.annotations + R"(
    %void = OpTypeVoid  %action = OpTypeFunction %void  %bool = OpTypeBool  %uint = OpTypeInt 32 0  %float = OpTypeFloat 32
    %c0 = OpConstant %uint 0  %c1 = OpConstant %uint 1  %c2 = OpConstant %uint 2  %c3 = OpConstant %uint 3
    %c4 = OpConstant %uint 4  %c16 = OpConstant %uint 16 )" +
                                      source.globals + " %main = OpFunction %void None %action  %entry = OpLabel " +
                                      source.body + " OpReturn OpFunctionEnd",
                                  source.minor);
  declare(module, requirements_of(module));
  return module;
}

/// The module must be valid and declare exactly these, besides Shader.
void expect_needs(const Source& source, std::vector<Capability> capabilities,
                  const std::vector<std::string>& extensions = {}) {
  SCOPED_TRACE(source.annotations + "\n" + source.globals + "\n" + source.body);
  const Module module = finish(source);
  EXPECT_EQ(vulkan_objection(write(module)), "");
  std::vector<Capability> found;
  for (const InstId inst : module.section(Section::Capabilities)) found.push_back(Capability{module.operands(inst)[0]});
  capabilities.push_back(Shader);
  EXPECT_THAT(found, UnorderedElementsAreArray(capabilities));
  std::vector<std::string> names;
  for (const InstId inst : module.section(Section::Extensions)) names.push_back(read_string(module.operands(inst)));
  EXPECT_THAT(names, UnorderedElementsAreArray(extensions));
}

std::vector<Word> memory_model(const Source& source) {
  const Module module = finish(source);
  std::vector<Word> words;
  for (const InstId inst : module.section(Section::MemoryModel)) {
    for (const Word next : module.operands(inst)) words.push_back(next);
  }
  return words;
}

/// A block with one member of the type %T, which `types` defines. The body finds a pointer to it in %p.
Source block(const std::string& storage, const std::string& types, const std::string& body, Word minor = 6,
             const std::string& decoration = "Block") {
  const bool is_bound = storage == "Uniform" || storage == "StorageBuffer";
  return {.minor = minor,
          .interface = "%v",
          .annotations = "OpDecorate %S " + decoration + " OpMemberDecorate %S 0 Offset 0 " +
                         (is_bound ? "OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 0 " : ""),
          .globals = types + " %S = OpTypeStruct %T  %pS = OpTypePointer " + storage + " %S  %pT = OpTypePointer " +
                     storage + " %T  %v = OpVariable %pS " + storage,
          .body = "%p = OpAccessChain %pT %v %c0 " + body};
}

constexpr const char* kHalf = "%T = OpTypeFloat 16";
constexpr const char* kByte = "%T = OpTypeInt 8 0";
constexpr const char* kWidenHalf = "%x = OpLoad %T %p  %y = OpFConvert %float %x ";
constexpr const char* kWidenByte = "%x = OpLoad %T %p  %y = OpUConvert %uint %x ";

TEST(Requirements, AreWorkedOutWithoutBeingDeclared) {
  const Module module = assemble_module("OpCapability Int64 %double = OpTypeFloat 64");
  EXPECT_THAT(requirements_of(module).capabilities, ElementsAre(Int64, Shader, Float64));
  EXPECT_THAT(declarations_of(module).capabilities, ElementsAre(Int64));
}

TEST(Requirements, PlainShader) {
  expect_needs({.minor = 0, .globals = "%v2 = OpTypeVector %float 2  %m = OpTypeMatrix %v2 2"}, {});
  EXPECT_THAT(memory_model({}), ElementsAre(word(AddressingModel::Logical), word(MemoryModel::GLSL450)));
}

TEST(Requirements, KeepsDeclarationsAndCompletesThem) {
  const Source source{.minor = 3, .declared = "OpCapability VulkanMemoryModel  OpCapability Int64"};
  expect_needs(source, {VulkanMemoryModel, Int64}, {"SPV_KHR_vulkan_memory_model"});
  EXPECT_THAT(memory_model(source), ElementsAre(word(AddressingModel::Logical), word(MemoryModel::Vulkan)));
  expect_needs({.declared = "OpMemoryModel Logical Vulkan"}, {VulkanMemoryModel});
}

TEST(Requirements, ASecondRunAddsNothing) {
  Module module = finish(block("Uniform", kByte, kWidenByte, 0));
  const std::vector<Word> once = write(module);
  declare(module, requirements_of(module));
  EXPECT_EQ(write(module), once);
}

TEST(Requirements, ExtensionsOnlyBeforeTheyBecameCore) {
  expect_needs(block("StorageBuffer", kHalf, kWidenHalf, 0), {StorageBuffer16BitAccess},
               {"SPV_KHR_16bit_storage", "SPV_KHR_storage_buffer_storage_class"});
  expect_needs(block("StorageBuffer", kHalf, kWidenHalf, 3), {StorageBuffer16BitAccess});
  expect_needs(block("StorageBuffer", kByte, kWidenByte, 4), {StorageBuffer8BitAccess}, {"SPV_KHR_8bit_storage"});
  expect_needs(block("StorageBuffer", kByte, kWidenByte, 5), {StorageBuffer8BitAccess});
  const std::string import = "%set = OpExtInstImport \"NonSemantic.DebugPrintf\"";
  expect_needs({.minor = 5, .declared = import}, {}, {"SPV_KHR_non_semantic_info"});
  expect_needs({.minor = 6, .declared = import}, {});
}

TEST(Requirements, NarrowStorageGoesByWhereTheTypeLies) {
  expect_needs(block("Uniform", kHalf, kWidenHalf), {UniformAndStorageBuffer16BitAccess});
  expect_needs(block("Uniform", kByte, kWidenByte), {UniformAndStorageBuffer8BitAccess});
  expect_needs(block("PushConstant", kHalf, kWidenHalf), {StoragePushConstant16});
  expect_needs(block("PushConstant", kByte, kWidenByte), {StoragePushConstant8});
  expect_needs(block("Uniform", kHalf, kWidenHalf, 3, "BufferBlock"), {StorageBuffer16BitAccess});
  expect_needs(block("Uniform", kByte, kWidenByte, 3, "BufferBlock"), {UniformAndStorageBuffer8BitAccess},
               {"SPV_KHR_8bit_storage"});
  expect_needs(block("Workgroup", kHalf, kWidenHalf),
               {WorkgroupMemoryExplicitLayoutKHR, WorkgroupMemoryExplicitLayout16BitAccessKHR},
               {"SPV_KHR_workgroup_memory_explicit_layout"});
}

TEST(Requirements, PhysicalStorage) {
  const Source source{.minor = 3, .globals = "%T = OpTypeInt 16 0  %pT = OpTypePointer PhysicalStorageBuffer %T"};
  expect_needs(source, {PhysicalStorageBufferAddresses, StorageBuffer16BitAccess}, {"SPV_KHR_physical_storage_buffer"});
  EXPECT_THAT(memory_model(source),
              ElementsAre(word(AddressingModel::PhysicalStorageBuffer64), word(MemoryModel::GLSL450)));
}

TEST(Requirements, NarrowArithmeticOnlyBeyondStorage) {
  const auto stored = [](const std::string& types, const std::string& body) {
    return block("StorageBuffer", types, "%x = OpLoad %T %p " + body);
  };
  expect_needs(
      stored(kHalf, "%y = OpFConvert %float %x  %z = OpFConvert %T %y  %w = OpCopyObject %T %z  OpStore %p %w"),
      {StorageBuffer16BitAccess});
  expect_needs(stored(kHalf, "%y = OpFAdd %T %x %x"), {StorageBuffer16BitAccess, Float16});
  expect_needs(stored(kHalf, "%y = OpConvertFToU %uint %x"), {StorageBuffer16BitAccess, Float16});
  expect_needs(stored(kByte, "%y = OpIEqual %bool %x %x"), {StorageBuffer8BitAccess, Int8});
  expect_needs(stored("%T = OpTypeInt 8 0  %k = OpConstant %T 1", ""), {StorageBuffer8BitAccess, Int8});
  expect_needs(stored("%h = OpTypeFloat 16  %T = OpTypeVector %h 2", "%y = OpCompositeExtract %h %x 0"),
               {StorageBuffer16BitAccess, Float16});
  expect_needs(
      stored("%T = OpTypeFloat 16  %short = OpTypeInt 16 0", "%y = OpUConvert %short %c1  %z = OpIAdd %short %y %y"),
      {StorageBuffer16BitAccess, Int16});
  expect_needs(block("StorageBuffer", kHalf, "%whole = OpLoad %S %v"), {StorageBuffer16BitAccess, Float16});
}

TEST(Requirements, ALiteralIsNotTakenForANarrowValue) {
  expect_needs(block("StorageBuffer", "%T = OpTypeFloat 16  %v2 = OpTypeVector %uint 2  %pair = OpUndef %v2",
                     "%1 = OpLoad %T %p  %y = OpCompositeExtract %uint %pair 1"),
               {StorageBuffer16BitAccess});
}

TEST(Requirements, NarrowTypesOutsideBlocks) {
  expect_needs({.globals = kHalf}, {Float16});
  Source local = block("StorageBuffer", "%T = OpTypeInt 8 0  %pLocal = OpTypePointer Function %T", "");
  expect_needs(local, {StorageBuffer8BitAccess});
  local.body = "%l = OpVariable %pLocal Function";
  expect_needs(local, {StorageBuffer8BitAccess, Int8});
}

TEST(Requirements, OtherScalarTypes) {
  expect_needs({.globals = "%l = OpTypeInt 64 1  %d = OpTypeFloat 64"}, {Int64, Float64});
  expect_needs(block("StorageBuffer", "%T = OpTypeFloat 16 BFloat16KHR", kWidenHalf), {BFloat16TypeKHR},
               {"SPV_KHR_bfloat16"});
  expect_needs({.globals = "%T = OpTypeFloat 4 Float4E2M1EXT  %U = OpTypeFloat 6 Float6E3M2EXT"},
               {Float4EXT, Float6EXT}, {"SPV_EXT_ocp_microscaling_types"});
}

TEST(Requirements, AtomicsGoByType) {
  const auto atomic = [](const std::string& types, const std::string& opcode) {
    return block("StorageBuffer", types, "%x = OpLoad %T %p  %y = " + opcode + " %T %p %c1 %c0 %x");
  };
  expect_needs(atomic("%T = OpTypeInt 32 1", "OpAtomicIAdd"), {});
  expect_needs(atomic("%T = OpTypeInt 64 1", "OpAtomicSMax"), {Int64, Int64Atomics});
  expect_needs(block("StorageBuffer", "%T = OpTypeInt 64 1", "%x = OpLoad %T %p  OpAtomicStore %p %c1 %c0 %x"),
               {Int64, Int64Atomics});
  expect_needs(atomic("%T = OpTypeFloat 64", "OpAtomicFMinEXT"), {Float64, AtomicFloat64MinMaxEXT},
               {"SPV_EXT_shader_atomic_float_min_max"});
  expect_needs(atomic(kHalf, "OpAtomicFAddEXT"), {Float16, StorageBuffer16BitAccess, AtomicFloat16AddEXT},
               {"SPV_EXT_shader_atomic_float16_add", "SPV_EXT_shader_atomic_float_add"});
  expect_needs(atomic("%h = OpTypeFloat 16  %T = OpTypeVector %h 2", "OpAtomicFAddEXT"),
               {Float16, StorageBuffer16BitAccess, AtomicFloat16VectorNV}, {"SPV_NV_shader_atomic_fp16_vector"});
}

TEST(Requirements, DeviceScopeCountsOnlyUnderTheVulkanModel) {
  const auto under_model = [](const std::string& body) {
    Source source = block("StorageBuffer", "%T = OpTypeInt 32 1", body);
    source.declared = "OpCapability VulkanMemoryModel";
    return source;
  };
  const std::string in_workgroup = "%x = OpAtomicLoad %T %p %c2 %c0 ";
  expect_needs(under_model(in_workgroup), {VulkanMemoryModel});
  expect_needs(under_model(in_workgroup + "%y = OpAtomicLoad %T %p %c1 %c0"),
               {VulkanMemoryModel, VulkanMemoryModelDeviceScope});
  expect_needs(under_model("%x = OpLoad %T %p  %y = OpLoad %T %p MakePointerVisible|NonPrivatePointer %c1"),
               {VulkanMemoryModel, VulkanMemoryModelDeviceScope});
}

TEST(Requirements, SubgroupArithmeticGoesByGroupOperation) {
  const std::string clustered = "%a = OpGroupNonUniformIAdd %uint %c3 ClusteredReduce %c1 %c2 ";
  expect_needs({.body = clustered}, {GroupNonUniformClustered});
  expect_needs({.body = clustered + "%b = OpGroupNonUniformIAdd %uint %c3 Reduce %c1"},
               {GroupNonUniformClustered, GroupNonUniformArithmetic});
  expect_needs({.globals = "%v4 = OpTypeVector %uint 4  %m = OpUndef %v4",
                .body = "%a = OpGroupNonUniformBallotBitCount %uint %c3 Reduce %m"},
               {GroupNonUniformBallot});
}

TEST(Requirements, SubgroupSizeGoesByVersion) {
  Source source{.interface = "%v",
                .annotations = "OpDecorate %v BuiltIn SubgroupSize",
                .globals = "%p = OpTypePointer Input %uint  %v = OpVariable %p Input"};
  expect_needs(source, {GroupNonUniform});
  source.minor = 0;
  expect_needs(source, {SubgroupBallotKHR}, {"SPV_KHR_shader_ballot"});
}

TEST(Requirements, DotProductsGoByInput) {
  const auto dot = [](const std::string& component, const std::string& count, const std::string& operation) {
    return Source{
        .globals = "%T = " + component + " %V = OpTypeVector %T " + count + " %x = OpUndef %V  %f = OpUndef %float",
        .body = "%y = " + operation};
  };
  expect_needs({.minor = 5, .body = "%y = OpUDot %uint %c1 %c1 PackedVectorFormat4x8Bit"},
               {DotProduct, DotProductInput4x8BitPacked}, {"SPV_KHR_integer_dot_product"});
  expect_needs(dot("OpTypeInt 8 0", "4", "OpUDot %uint %x %x"), {DotProduct, DotProductInput4x8Bit, Int8});
  expect_needs(dot("OpTypeInt 8 0", "2", "OpUDot %uint %x %x"), {DotProduct, DotProductInputAll, Int8});
  expect_needs(dot("OpTypeFloat 16 BFloat16KHR", "2", "OpDot %T %x %x"), {BFloat16TypeKHR, BFloat16DotProductKHR},
               {"SPV_KHR_bfloat16"});
  expect_needs(dot("OpTypeFloat 16", "2", "OpFDot2MixAcc32VALVE %float %x %x %f"),
               {Float16, DotProductFloat16AccFloat32VALVE}, {"SPV_VALVE_mixed_float_dot_product"});
  expect_needs(dot("OpTypeFloat 16 BFloat16KHR", "2", "OpFDot2MixAcc32VALVE %float %x %x %f"),
               {BFloat16TypeKHR, DotProductBFloat16AccVALVE},
               {"SPV_KHR_bfloat16", "SPV_VALVE_mixed_float_dot_product"});
}

TEST(Requirements, SelectingAPointer) {
  expect_needs(block("StorageBuffer", "%T = OpTypeInt 32 1  %b = OpUndef %bool", "%q = OpSelect %pT %b %p %p"),
               {VariablePointersStorageBuffer});
}

constexpr const char* kKhrMatrix = "SPV_KHR_cooperative_matrix";
constexpr const char* kMatrix2 = "SPV_NV_cooperative_matrix2";

std::string matrix(const std::string& name, const std::string& component, const std::string& use) {
  return " " + name + " = OpTypeCooperativeMatrixKHR " + component + " %c3 %c16 %c16 " + use + " ";
}

TEST(Requirements, MatrixTypesBringTheVulkanModel) {
  expect_needs({.minor = 3, .globals = "%M = OpTypeCooperativeMatrixNV %float %c3 %c16 %c16"},
               {CooperativeMatrixNV, VulkanMemoryModel}, {"SPV_NV_cooperative_matrix", "SPV_KHR_vulkan_memory_model"});
  expect_needs({.globals = kHalf + matrix("%M", "%T", "%c0")}, {CooperativeMatrixKHR, VulkanMemoryModel, Float16},
               {kKhrMatrix});
  expect_needs({.globals = "%T = OpTypeFloat 16 BFloat16KHR" + matrix("%M", "%T", "%c0")},
               {CooperativeMatrixKHR, VulkanMemoryModel, BFloat16TypeKHR, BFloat16CooperativeMatrixKHR},
               {kKhrMatrix, "SPV_KHR_bfloat16"});
  expect_needs({.globals = "%T = OpTypeFloat 8 Float8E5M2EXT" + matrix("%M", "%T", "%c0")},
               {CooperativeMatrixKHR, VulkanMemoryModel, Float8EXT, Float8CooperativeMatrixEXT},
               {kKhrMatrix, "SPV_EXT_float8"});
}

TEST(Requirements, AConversionCountsWhenItChangesUse) {
  Source source{.globals = "%two = OpConstant %uint 2" + matrix("%C", "%float", "%c2") + matrix("%D", "%uint", "%two") +
                           matrix("%A", "%uint", "%c0") + "%x = OpUndef %C",
                .body = "%y = OpConvertFToU %D %x "};
  expect_needs(source, {CooperativeMatrixKHR, VulkanMemoryModel}, {kKhrMatrix});
  source.body += "%z = OpConvertFToU %A %x";
  expect_needs(source, {CooperativeMatrixKHR, VulkanMemoryModel, CooperativeMatrixConversionsNV},
               {kKhrMatrix, kMatrix2});
  source.declared = "OpExtension \"SPV_EXT_cooperative_matrix_maintenance1\"";
  expect_needs(source, {CooperativeMatrixKHR, VulkanMemoryModel, CooperativeMatrixConversionsEXT},
               {kKhrMatrix, "SPV_EXT_cooperative_matrix_maintenance1"});
}

TEST(Requirements, ArmLayoutsGoByValue) {
  const auto load = [](const std::string& layout) {
    return Source{.interface = "%v",
                  .globals = matrix("%M", "%float", "%c0") + "%layout = OpConstant %uint " + layout + R"(
      %A = OpTypeArray %float %c16  %pA = OpTypePointer Workgroup %A  %pT = OpTypePointer Workgroup %float
      %v = OpVariable %pA Workgroup)",
                  .body = "%p = OpAccessChain %pT %v %c0  %m = OpCooperativeMatrixLoadKHR %M %p %layout %c4"};
  };
  expect_needs(load("1"), {CooperativeMatrixKHR, VulkanMemoryModel}, {kKhrMatrix});
  expect_needs(load("4202"), {CooperativeMatrixKHR, VulkanMemoryModel, CooperativeMatrixLayoutsARM},
               {kKhrMatrix, "SPV_ARM_cooperative_matrix_layouts"});
}

// A host that strips the vector decode function and its capability must be left with a valid module.
TEST(Requirements, DecodeVectorKeepsBlockLoadsDeclared) {
  const Module module =
      finish({.globals = matrix("%M", "%float", "%c0") + "%L = OpTypeTensorLayoutNV %c2 %c0  %x = OpUndef %M",
              .body = R"(%l = OpCreateTensorLayoutNV %L
      %m = OpCooperativeMatrixLoadTensorNV %M %x %x %l None DecodeFunc|DecodeVectorFunc %main %main
      %r = OpCooperativeMatrixReduceNV %M %m Row %main
      %e = OpCooperativeMatrixPerElementOpNV %M %m %main)"});
  for (const Capability capability :
       {TensorAddressingNV, CooperativeMatrixTensorAddressingNV, CooperativeMatrixBlockLoadsNV,
        CooperativeMatrixDecodeVectorNV, CooperativeMatrixReductionsNV, CooperativeMatrixPerElementOperationsNV}) {
    EXPECT_TRUE(module.has(capability)) << word(capability);
  }
  EXPECT_TRUE(module.has_extension(kMatrix2));
  EXPECT_TRUE(module.has_extension("SPV_NV_cooperative_matrix_decode_vector"));
  EXPECT_FALSE(module.has_extension("SPV_EXT_cooperative_matrix_maintenance1"));
}

Source image(const std::string& parameters, const std::string& body = "") {
  return {.globals = "%I = OpTypeImage %float " + parameters +
                     " %v4 = OpTypeVector %float 4  %i = OpUndef %I  %texel = OpUndef %v4",
          .body = body};
}

TEST(Requirements, ImageTypes) {
  expect_needs(image("2D 0 1 1 1 Unknown"), {});
  expect_needs(image("1D 0 0 0 1 Unknown"), {Sampled1D});
  expect_needs(image("1D 0 0 0 2 Rgba8"), {Image1D});
  expect_needs(image("Buffer 0 0 0 2 Rg16f"), {ImageBuffer, StorageImageExtendedFormats});
  expect_needs(image("Cube 0 1 0 1 Unknown"), {SampledCubeArray});
  expect_needs(image("Cube 0 1 0 2 Rgba8"), {ImageCubeArray});
  expect_needs(image("2D 0 1 1 2 Rgba8"), {StorageImageMultisample, ImageMSArray});
  expect_needs({.globals = "%T = OpTypeInt 64 0  %I = OpTypeImage %T 2D 0 0 0 2 Unknown"}, {Int64, Int64ImageEXT},
               {"SPV_EXT_shader_image_int64"});
}

TEST(Requirements, ImageInstructions) {
  expect_needs(image("1D 0 0 0 2 Rgba8", "%t = OpImageRead %v4 %i %c0"), {Image1D});
  expect_needs(image("1D 0 0 0 2 Unknown", "%t = OpImageRead %v4 %i %c0"), {Image1D, StorageImageReadWithoutFormat});
  expect_needs(image("1D 0 0 0 2 Unknown", "OpImageWrite %i %c0 %texel"), {Image1D, StorageImageWriteWithoutFormat});
  expect_needs(image("1D 0 0 0 2 Rgba8", "%n = OpImageQuerySize %uint %i"), {Image1D, ImageQuery});
}

/// An array of descriptors of the type %S, indexed by %n, which is not constant.
Source descriptors(const std::string& storage, const std::string& element, const std::string& annotations) {
  return {.interface = "%v",
          .annotations = "OpDecorate %v DescriptorSet 0  OpDecorate %v Binding 0 " + annotations,
          .globals = element + " %A = OpTypeRuntimeArray %S  %pA = OpTypePointer " + storage +
                     " %A  %pS = OpTypePointer " + storage + " %S  %v = OpVariable %pA " + storage,
          .body = "%first = OpAccessChain %pS %v %c0  %n = OpCopyObject %uint %c1  %p = OpAccessChain %pS %v %n "};
}

TEST(Requirements, SubgroupMemoryScopeNeedsASubgroupCapability) {
  const std::string semantics = "%ordered = OpConstant %uint 0x108";
  expect_needs({.globals = semantics, .body = "OpMemoryBarrier %c3 %ordered"}, {GroupNonUniform});
  expect_needs({.globals = semantics, .body = "OpControlBarrier %c2 %c3 %ordered"}, {GroupNonUniform});
  expect_needs({.globals = semantics, .body = "OpControlBarrier %c3 %c2 %ordered"}, {});
}

TEST(Requirements, NonUniformIndexingGoesByDescriptorKind) {
  const std::string as_block = "OpDecorate %S Block  OpMemberDecorate %S 0 Offset 0 ";
  const std::string varying = "OpDecorate %p NonUniform ";
  Source old = descriptors("StorageBuffer", "%S = OpTypeStruct %uint", as_block + varying);
  old.minor = 3;
  expect_needs(old, {RuntimeDescriptorArray, ShaderNonUniform, StorageBufferArrayNonUniformIndexing},
               {"SPV_EXT_descriptor_indexing"});
  expect_needs(descriptors("Uniform", "%S = OpTypeStruct %uint", as_block + "OpDecorate %n NonUniform"),
               {RuntimeDescriptorArray, ShaderNonUniform, UniformBufferArrayNonUniformIndexing});
  expect_needs(descriptors("UniformConstant", "%S = OpTypeSampler", varying),
               {RuntimeDescriptorArray, ShaderNonUniform, SampledImageArrayNonUniformIndexing});
  expect_needs(descriptors("UniformConstant", "%S = OpTypeImage %float 2D 0 0 0 2 Rgba8", varying),
               {RuntimeDescriptorArray, ShaderNonUniform, StorageImageArrayNonUniformIndexing});
  const std::string texels = "%S = OpTypeImage %float Buffer 0 0 0 1 Unknown";
  expect_needs(descriptors("UniformConstant", texels, varying),
               {RuntimeDescriptorArray, SampledBuffer, ShaderNonUniform, UniformTexelBufferArrayNonUniformIndexing});
  expect_needs(descriptors("UniformConstant", texels, ""),
               {RuntimeDescriptorArray, SampledBuffer, UniformTexelBufferArrayDynamicIndexing});
}

TEST(Requirements, AVaryingIndexInsideTheBlockLeavesTheDescriptorUniform) {
  Source source = descriptors(
      "StorageBuffer", "%v4 = OpTypeVector %uint 4  %S = OpTypeStruct %v4  %pT = OpTypePointer StorageBuffer %uint",
      "OpDecorate %S Block  OpMemberDecorate %S 0 Offset 0  OpDecorate %k NonUniform");
  source.body += "%k = OpCopyObject %uint %c1  %q = OpAccessChain %pT %v %n %c0 %k";
  expect_needs(source, {RuntimeDescriptorArray, ShaderNonUniform});
  // A mark on the pointer is about the descriptor, even if its own index has none.
  source.annotations += " OpDecorate %q NonUniform";
  expect_needs(source, {RuntimeDescriptorArray, ShaderNonUniform, StorageBufferArrayNonUniformIndexing});
}

}  // namespace
}  // namespace glslx::spirv
