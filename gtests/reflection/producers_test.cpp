// What neither GLSL compiler writes, and what no producer should.

#include "gtests/reflection/reflected.h"
#include "gtests/support/small_stack.h"

namespace glslx::test {
namespace {

using glslang_ext::reflect_module;
using glslang_ext::Reflection;
using glslang_ext::TypeKind;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

const std::string kBasicTypes = R"(
%void = OpTypeVoid
%fn = OpTypeFunction %void
%int = OpTypeInt 32 1
%zero = OpConstant %int 0
%one = OpConstant %int 1
%two = OpConstant %int 2
)";

std::string function_with(const std::string& name, const std::string& body = "") {
  return "%" + name + " = OpFunction %void None %fn\n%" + name + "_start = OpLabel\n" + body +
         "\nOpReturn\nOpFunctionEnd\n";
}

std::string repeated(size_t count, const std::function<std::string(const std::string&, const std::string&)>& line) {
  std::string text;
  for (size_t i = 1; i <= count; ++i) text += line(std::to_string(i), std::to_string(i - 1));
  return text;
}

TEST(OtherProducers, MayUseDecorationGroupsAndBufferBlocks) {
  const Reflection found = glslang_ext::reflect(assembled_shader(R"(
OpEntryPoint GLCompute %main "main"
OpDecorate %in_set DescriptorSet 3
OpDecorate %in_set Binding 4
%in_set = OpDecorationGroup
OpDecorate %fixed NonWritable
OpDecorate %fixed Offset 8
%fixed = OpDecorationGroup
OpGroupDecorate %in_set %a %b
OpGroupMemberDecorate %fixed %block 0
OpDecorate %block BufferBlock)" + kBasicTypes + R"(
%block = OpTypeStruct %int
%pointer = OpTypePointer Uniform %block
%a = OpVariable %pointer Uniform
%b = OpVariable %pointer Uniform
)" + function_with("main", "%whole = OpLoad %block %b")))
                               .value();
  EXPECT_THAT(descriptor_lines(found),
              ElementsAre("3.4  type 7 x1 declared r- unused", "3.4  type 7 x1 declared r- does r-"));
  EXPECT_THAT(found.descriptors.at(1).used_members, ElementsAre(0));
  EXPECT_EQ(found.types.at(found.descriptors[0].type).size, 12U);
}

TEST(OtherProducers, MayHaveArraysOfArraysOfDescriptors) {
  const Reflection found = glslang_ext::reflect(assembled_shader("OpDecorate %rows SpecId 6" + kBasicTypes + R"(
%rows = OpSpecConstant %int 5
%sampler = OpTypeSampler
%row = OpTypeArray %sampler %two
%grid = OpTypeArray %row %rows
%pointer = OpTypePointer UniformConstant %grid
%samplers = OpVariable %pointer UniformConstant)"))
                               .value();
  ASSERT_EQ(found.descriptors.size(), 1U);
  EXPECT_THAT(found.descriptors[0].count, FieldsAre(10, true, std::nullopt));
  EXPECT_THAT(found.types.at(found.descriptors[0].type).length, FieldsAre(5, true, 6));
  EXPECT_EQ(found.types.at(found.descriptors[0].element).kind, TypeKind::Sampler);
}

TEST(OtherProducers, MayChooseBetweenPointers) {
  const Reflection found = glslang_ext::reflect(assembled_shader(R"(
OpEntryPoint GLCompute %main "main"
OpDecorate %b Binding 1
OpDecorate %c Binding 2)" + kBasicTypes + R"(
%bool = OpTypeBool
%true = OpConstantTrue %bool
%block = OpTypeStruct %int
%pointer = OpTypePointer StorageBuffer %block
%to_int = OpTypePointer StorageBuffer %int
%holder = OpTypePointer Private %pointer
%kept = OpVariable %holder Private
%a = OpVariable %pointer StorageBuffer
%b = OpVariable %pointer StorageBuffer
%c = OpVariable %pointer StorageBuffer
)" + function_with("main", R"(
%either = OpSelect %pointer %true %a %b
%member = OpAccessChain %to_int %either %zero
OpStore %member %one
OpStore %kept %c)")))
                               .value();
  EXPECT_THAT(descriptor_lines(found),
              ElementsAre("0.0  type 7 x1 declared rw does -w", "0.1  type 7 x1 declared rw does -w",
                          "0.2  type 7 x1 declared rw does rw"));
}

TEST(OtherProducers, MayHaveSeveralEntryPoints) {
  const Words module = assembled_shader(R"(
OpEntryPoint GLCompute %small "small"
OpEntryPoint GLCompute %large "main"
OpEntryPoint Vertex %vertex "main" %input
OpExecutionMode %small LocalSize 2 1 1
OpExecutionMode %large LocalSize 64 1 1
OpDecorate %input Location 5)" + kBasicTypes +
                                        R"(
%to_input = OpTypePointer Input %int
%to_shared = OpTypePointer Workgroup %int
%input = OpVariable %to_input Input
%shared = OpVariable %to_shared Workgroup
)" + function_with("small") + function_with("large", "OpStore %shared %one") +
                                        function_with("vertex"));
  const auto summary = [&](const glslang_ext::ReflectOptions& options) {
    const Reflection found = reflect_module(module, options).reflection.value();
    EXPECT_EQ(found.entry_points.size(), 3U);
    return std::tuple(found.entry_point.name, found.workgroup_size[0].value, found.shared_memory.value,
                      found.inputs.size());
  };
  EXPECT_THAT(summary({}), FieldsAre("main", 64, 4, 0));
  EXPECT_THAT(summary({.entry_point = "small"}), FieldsAre("small", 2, 0, 0));
  EXPECT_THAT(summary({.entry_point = "main", .stage = glslang_ext::Stage::Vertex}), FieldsAre("main", 0, 0, 1));
  EXPECT_EQ(reflect_module(module, {.entry_point = "small", .stage = glslang_ext::Stage::Vertex}).error,
            "the module has no entry point 'small' for the vertex stage");
}

TEST(OtherProducers, MayHaveNoEntryPoint) {
  const Reflection found = glslang_ext::reflect(assembled_shader(kBasicTypes, "OpCapability Linkage")).value();
  EXPECT_THAT(found.entry_point, FieldsAre("", std::nullopt, 0));
  EXPECT_THAT(requirement_lines(found), ElementsAre("Linkage:"));
}

TEST(DamagedModule, SaysWhereReadingStopped) {
  Words words = assembled_shader(kBasicTypes);
  words.pop_back();
  EXPECT_THAT(reflect_module(words).error, testing::AllOf(HasSubstr("at word "), HasSubstr("past the end")));
}

TEST(DamagedModule, MayHaveTypesThatHoldThemselvesAndCallsThatRecur) {
  const Reflection found = glslang_ext::reflect(assembled_shader(R"(
OpEntryPoint GLCompute %main "main")" + kBasicTypes + R"(
%array = OpTypeArray %block %two
%block = OpTypeStruct %block %array
%pointer = OpTypePointer PushConstant %block
%constants = OpVariable %pointer PushConstant
)" + function_with("main", "%again = OpFunctionCall %void %main\n%self = OpAccessChain %pointer %self %zero")))
                               .value();
  const glslang_ext::ReflectedType& block = found.types.at(found.push_constants.at(0).type);
  EXPECT_EQ(found.types.at(block.members.at(0).type).kind, TypeKind::Other);
  EXPECT_EQ(found.types.at(found.types.at(block.members.at(1).type).element).kind, TypeKind::Other);
}

TEST(DamagedModule, MayNestDeeplyAndDoubleAtEachLevel) {
  constexpr size_t kDepth = 20'000;
  const auto level = [](const std::string& id, const std::string& before) {
    return "%a" + id + " = OpTypeArray %s" + before + " %two\n%s" + id + " = OpTypeStruct %a" + id + " %a" + id + "\n";
  };
  const std::string last = "%s" + std::to_string(kDepth);
  const Words module =
      assembled_shader("OpEntryPoint GLCompute %main \"main\" %shared" + kBasicTypes + "%s0 = OpTypeStruct %int\n" +
                       repeated(kDepth, level) + "%to_shared = OpTypePointer Workgroup " + last +
                       "\n%to_uniform = OpTypePointer Uniform " + last +
                       "\n%shared = OpVariable %to_shared Workgroup\n%uniform = OpVariable %to_uniform Uniform\n" +
                       function_with("main"));
  Reflection found;
  on_small_stack([&] { found = glslang_ext::reflect(module).value(); });
  EXPECT_EQ(found.shared_memory.value, UINT32_MAX);
  EXPECT_EQ(found.types.size(), 2 * kDepth + 3);
}

TEST(DamagedModule, MayMakeAVectorOfLongVectors) {
  const auto composite = [](const std::string& part) {
    return " = OpConstantComposite %vector" +
           repeated(60'000, [&](const std::string&, const std::string&) { return " " + part; }) + "\n";
  };
  EXPECT_TRUE(glslang_ext::reflect(assembled_shader(kBasicTypes + "%vector = OpTypeVector %int 4\n%long" +
                                                    composite("%one") + "%longer" + composite("%long"))));
}

TEST(DamagedModule, IsRefusedIfAFewWordsWouldListMillionsOfThings) {
  const auto many = [](const std::string& before, const std::string& after) {
    return repeated(2000, [&](const std::string& id, const std::string&) { return before + id + after; });
  };
  const std::string members = repeated(2000, [](const std::string&, const std::string&) { return " %int"; });
  const std::string variables = kBasicTypes + "%block = OpTypeStruct" + members +
                                "\n%pointer = OpTypePointer Input %block\n" +
                                many("%v", " = OpVariable %pointer Input\n") + function_with("main");
  const std::string entry = "OpEntryPoint Vertex %main \"main\"" + many(" %v", "") + "\n";
  EXPECT_TRUE(reflect_module(assembled_shader(entry + variables)).reflection);
  EXPECT_THAT(reflect_module(assembled_shader(entry + "OpDecorate %block Block" + variables)).error,
              HasSubstr("too large"));
  const std::string group = many("OpDecorate %group Location ", "\n") +
                            "%group = OpDecorationGroup\nOpGroupDecorate %group" + many(" %v", "");
  EXPECT_THAT(reflect_module(assembled_shader(entry + group + variables)).error, HasSubstr("too large"));
}

}  // namespace
}  // namespace glslx::test
