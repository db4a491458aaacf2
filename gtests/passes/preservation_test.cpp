// What the optimiser must keep although the validator would not miss it.

#include <gmock/gmock.h>

#include "SPIRV/module/attachments.h"
#include "SPIRV/module/reader.h"
#include "SPIRV/module/walk.h"
#include "SPIRV/module/writer.h"
#include "SPIRV/passes/pipeline.h"
#include "gtests/support/compile.h"

namespace glslx::spirv {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

Module shader_module(const std::string& source, glslang_ext::Optimisation optimisation) {
  glslang_ext::Options options = test::vulkan13();
  options.optimisation = optimisation;
  return read(test::compile_valid(R"(#version 460
      #extension GL_EXT_nonuniform_qualifier : require
      #extension GL_EXT_buffer_reference : require
      layout(binding = 0) buffer B { uint n, m; float f; vec4 v; };
      layout(binding = 1) buffer T { uint at[]; } tables[];
      layout(binding = 2) uniform sampler2D maps[4];
      )" + source,
                                  options))
      .module.value();
}

Module optimised(const std::string& source) { return shader_module(source, glslang_ext::Optimisation::Speed); }

std::string text_of(const Module& module) { return test::disassemble(write(module)); }

std::vector<InstId> all_of_kind(const Module& module, Op opcode) {
  std::vector<InstId> found;
  for_each_in_functions(module, [&](InstId inst) {
    if (module[inst].opcode == opcode) found.push_back(inst);
  });
  return found;
}

/// For each such instruction, whether its first operand is marked NonUniform.
std::vector<bool> marks_on(const Module& module, Op opcode) {
  const Attachments attachments(module);
  std::vector<bool> marks;
  for (const InstId inst : all_of_kind(module, opcode))
    marks.push_back(attachments.has(module.operands(inst)[0], Decoration::NonUniform));
  return marks;
}

TEST(Preservation, NonUniformStaysOnTheResourceThroughCopiesCallsAndRepeats) {
  const Module module = optimised(R"(
      vec4 corner(sampler2D all[4], uint k) { uint copy = k; copy += 0; return textureLod(all[nonuniformEXT(copy)], vec2(0), 0); }
      void main() {
        uint k = n;
        tables[k].at[0] = 1;
        tables[nonuniformEXT(k)].at[0] = 2;
        v = corner(maps, k) + corner(maps, k);
      })");
  EXPECT_THAT(all_of_kind(module, Op::FunctionCall), testing::IsEmpty());
  EXPECT_THAT(marks_on(module, Op::ImageSampleExplicitLod), testing::ElementsAre(true, true));
  EXPECT_THAT(marks_on(module, Op::Store), testing::ElementsAre(false, true, false));
  EXPECT_TRUE(module.has(Capability::SampledImageArrayNonUniformIndexing));
  EXPECT_TRUE(module.has(Capability::StorageBufferArrayNonUniformIndexing));
}

TEST(Preservation, EachOperationOnARayQueryStays) {
  const Module module = optimised(R"(
      #extension GL_EXT_ray_query : require
      float advance(rayQueryEXT query) { rayQueryProceedEXT(query); return rayQueryGetIntersectionTEXT(query, false); }
      void main() {
        rayQueryEXT queries[2];
        f = advance(queries[1]) + advance(queries[1]) + (n > 0 ? advance(queries[m]) : 0.0);
      })");
  EXPECT_THAT(all_of_kind(module, Op::FunctionCall), testing::IsEmpty());
  EXPECT_THAT(all_of_kind(module, Op::RayQueryProceedKHR), testing::SizeIs(3));
  EXPECT_THAT(all_of_kind(module, Op::RayQueryGetIntersectionTKHR), testing::SizeIs(3));
  EXPECT_THAT(all_of_kind(module, Op::BranchConditional), testing::SizeIs(1));
}

TEST(Preservation, AnIndexThatBecomesConstantNeedsNoIndexingCapability) {
  const Module module = optimised(R"(
      layout(constant_id = 0) const uint CHOSEN = 1;
      vec4 corner(sampler2D all[4], uint k) { return textureLod(all[nonuniformEXT(k)], vec2(0), 0); }
      void main() { v = corner(maps, 2) + corner(maps, CHOSEN); })");
  EXPECT_FALSE(module.has(Capability::SampledImageArrayNonUniformIndexing));
}

TEST(Preservation, AnArgumentTakesTheMarkOfItsParameter) {
  Module module = shader_module("void put(uint k) { tables[k].at[0] = 1; } void main() { put(n); }",
                                glslang_ext::Optimisation::None);
  Attachments(module).decorate(module, module[module.functions()[1].parameters.at(0)].result, Decoration::NonUniform);
  optimise(module, Goal::Speed);
  const ResultId pointer = module.operands(all_of_kind(module, Op::Store).at(0))[0];
  EXPECT_EQ(module.functions().size(), 1U);
  EXPECT_TRUE(Attachments(module).has(module.operands_of(pointer)[1], Decoration::NonUniform));
}

TEST(Preservation, RestrictStaysOnVariablesAndParameters) {
  const std::string reference =
      "layout(buffer_reference) buffer R { uint x; }; layout(push_constant) uniform P { R a, b; };";
  EXPECT_THAT(text_of(optimised(reference + "void main() { restrict R r = a; if (n > 0) r = b; r.x = 1; }")),
              HasSubstr("RestrictPointer"));
  EXPECT_THAT(text_of(optimised(reference + "void set(restrict R r) { r.x = 1; } void main() { set(a); }")),
              HasSubstr("Restrict"));
  EXPECT_THAT(text_of(optimised(reference + "void set(R r) { r.x = 1; } void main() { set(a); }")),
              Not(HasSubstr("OpFunctionCall")));
}

TEST(Preservation, CoherentAndVolatileLoadsAreNeitherMergedNorHoisted) {
  for (const std::string model : {"", "#pragma use_vulkan_memory_model\n"}) {
    for (const std::string qualifier : {"coherent", "volatile"}) {
      const Module module = optimised(model + "layout(binding = 3) " + qualifier + R"( buffer F { uint flag; };
          uint peek() { return flag; }
          void main() { uint sum = peek() + peek(); while (peek() == 0) {} n = sum; })");
      const std::string text = text_of(module);
      EXPECT_EQ(all_of_kind(module, Op::Load).size(), 3U) << text;
      EXPECT_THAT(text, ContainsRegex(model.empty() ? "OpLabel.*OpLabel.*OpLoad"
                                                    : "OpLabel.*OpLabel.*OpLoad[^\n]*MakePointerVisible"));
    }
  }
}

TEST(Preservation, UndefinedBehaviourStaysBehindItsGuard) {
  for (const auto& [expression, opcode] : std::initializer_list<std::pair<std::string, std::string>>{
           {"uint(x)", "OpConvertFToU"}, {"9 / k", "OpUDiv"}, {"9 % k", "OpUMod"}, {"9u << k", "OpShiftLeftLogical"}}) {
    const std::string text =
        text_of(optimised("void main() { float x = f; uint k = m, r = 0; if (n > 0) r = " + expression + "; n = r; }"));
    EXPECT_THAT(text, ContainsRegex("OpBranchConditional.*" + opcode + ".*OpPhi"));
  }
}

}  // namespace
}  // namespace glslx::spirv
