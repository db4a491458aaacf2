// What the optimiser must keep in the task, mesh and ray-tracing stages, and of ray queries.

#include <gmock/gmock.h>

#include "gtests/passes/sequence.h"
#include "gtests/support/compile.h"

namespace glslx::test {
namespace {

using glslang_ext::Stage;

std::string optimised_with(const std::string& extensions, Stage stage, const std::string& source) {
  std::string text = "#version 460\n";
  for (const std::string& name : Pattern(R"(\b\w+)").captures(extensions))
    text += "#extension GL_" + name + " : require\n";
  glslang_ext::Options options = vulkan13();
  options.stage = stage;
  options.optimisation = glslang_ext::Optimisation::Speed;
  return disassemble(compile_valid(text + source, options));
}

const std::string kWorld = R"(
    layout(binding = 0) uniform accelerationStructureEXT world;
    layout(binding = 1) buffer Results { float result; };
    #define RAY vec3(0), 0.0, vec3(1), 9.0
    )";

std::string optimised_rays(Stage stage, const std::string& source, const std::string& further_extensions = "") {
  return optimised_with("EXT_ray_tracing " + further_extensions, stage, kWorld + source);
}

TEST(RayStages, AShaderCallReadsAndWritesItsPayload) {
  struct Case {
    std::string storage;
    std::string call;
    std::string opcode;
  };
  const std::string trace = "traceRayEXT(world, 0, 1, 0, 0, 0, RAY, 0)";
  for (const auto& [storage, call, opcode] :
       {Case{"rayPayloadEXT", trace, "TraceRayKHR"},
        {"rayPayloadInEXT", trace, "TraceRayKHR"},
        {"callableDataEXT", "executeCallableEXT(0, 0)", "ExecuteCallableKHR"},
        {"rayPayloadEXT", "hitObjectTraceRayEXT(hit, world, 0, 1, 0, 0, 0, RAY, 0)", "HitObjectTraceRayEXT"},
        {"rayPayloadEXT", "hitObjectExecuteShaderEXT(hit, 0)", "HitObjectExecuteShaderEXT"},
        {"hitObjectAttributeEXT", "hitObjectGetAttributesEXT(hit, 0)", "HitObjectGetAttributesEXT"}}) {
    const std::string text =
        optimised_rays(Stage::Miss, "layout(location = 0) " + storage + " float data;\n#define CALL " + call + R"(
        void main() {
          hitObjectEXT hit;
          data = 1;
          CALL;
          float first = data;
          CALL;
          result = first + data;
        })",
                       "EXT_shader_invocation_reorder");
    EXPECT_EQ(sequence_of("Store %data|Load %float|" + opcode, text),
              "Store %data " + opcode + " Load %float " + opcode + " Load %float");
  }
}

TEST(RayStages, WhatIsOnlyWrittenReachesOtherShaders) {
  for (const auto& [stage, storage] : {std::pair{Stage::AnyHit, "rayPayloadInEXT"},
                                       {Stage::Callable, "callableDataInEXT"},
                                       {Stage::Intersection, "hitAttributeEXT"}}) {
    const std::string text = optimised_rays(stage, std::string("struct Pair { float a, b; };") + storage +
                                                       " Pair data; void main() { data.a = 1; data.b = 2; }");
    EXPECT_EQ(sequence_of("Store|Variable", text), "Store Store") << storage;
  }
}

TEST(RayStages, APayloadThatOnlyItsLocationNamesStays) {
  const std::string text = optimised_with("NV_ray_tracing", Stage::RayGeneration, R"(
      layout(binding = 0) uniform accelerationStructureNV world;
      layout(location = 3) rayPayloadNV float payload;
      layout(location = 4) callableDataNV float data;
      void main() { payload = 1; traceNV(world, 0, 1, 0, 0, 0, vec3(0), 0.0, vec3(1), 9.0, 3); executeCallableNV(0, 4); })");
  EXPECT_EQ(sequence_of("Store|TraceNV|ExecuteCallableNV", text), "Store TraceNV ExecuteCallableNV");
  EXPECT_THAT(text, testing::AllOf(testing::HasSubstr("%payload Location 3"), testing::HasSubstr("%data Location 4"),
                                   testing::ContainsRegex("OpEntryPoint [^\n]* %data")));
}

TEST(RayStages, AReportReadsTheAttributesAndMayLowerTheLimit) {
  for (const std::string model : {"", "#pragma use_vulkan_memory_model\n"}) {
    const std::string text = optimised_rays(Stage::Intersection, model + R"(
        hitAttributeEXT float side;
        void report() { side = gl_RayTminEXT; reportIntersectionEXT(gl_RayTmaxEXT, 0); }
        void main() { report(); report(); })");
    EXPECT_EQ(sequence_of(R"(gl_RayT\w+|Store|ReportIntersectionKHR)", Pattern("%(?=gl_)").erase_from(text)),
              "gl_RayTminEXT Store gl_RayTmaxEXT ReportIntersectionKHR Store gl_RayTmaxEXT ReportIntersectionKHR");
  }
}

TEST(RayStages, AnInvocationMayChangeItsSubgroupInAShaderCall) {
  for (const std::string model : {"", "#pragma use_vulkan_memory_model\n"}) {
    const std::string text = optimised_rays(Stage::RayGeneration, model + R"(
        layout(location = 0) callableDataEXT uint data;
        uint where() { return gl_SubgroupInvocationID + gl_SubgroupLtMask.x + gl_LaunchIDEXT.x + subgroupAdd(1u); }
        void main() { data = where(); executeCallableEXT(0, 0); result = where(); })",
                                            "KHR_shader_subgroup_ballot KHR_shader_subgroup_arithmetic");
    EXPECT_EQ(sequence_of("Load|GroupNonUniformIAdd|ExecuteCallableKHR", text),
              "Load Load Load GroupNonUniformIAdd ExecuteCallableKHR Load Load GroupNonUniformIAdd");
  }
}

TEST(RayStages, AQueryStaysInItsVariableAndIsAskedEachTime) {
  for (const std::string place : {"#define LOCAL rayQueryEXT queries[2];", "#define LOCAL\nrayQueryEXT queries[2];"}) {
    const std::string text = optimised_with("EXT_ray_query", Stage::Compute, kWorld + place + R"(
        float ask(rayQueryEXT query) { return rayQueryGetIntersectionTEXT(query, true); }
        void main() {
          LOCAL
          rayQueryInitializeEXT(queries[1], world, 0, 1, RAY);
          float before = ask(queries[1]), inside = 0;
          if (rayQueryProceedEXT(queries[1])) inside = ask(queries[1]);
          rayQueryProceedEXT(queries[1]);
          result = before + inside + ask(queries[1]);
        })");
    EXPECT_EQ(
        Pattern("RayQuery|KHR").erase_from(sequence_of(R"(RayQuery\w+|Phi %\w+|Select|Store|FunctionCall)", text)),
        "Initialize GetIntersectionT Proceed GetIntersectionT Phi %float Proceed GetIntersectionT Store");
  }
}

TEST(RayStages, AHitObjectStaysInItsVariableAndIsAskedEachTime) {
  const std::string text = optimised_rays(Stage::RayGeneration, R"(
      void main() {
        hitObjectEXT first, second;
        hitObjectRecordEmptyEXT(first);
        hitObjectRecordEmptyEXT(second);
        bool before = hitObjectIsEmptyEXT(first);
        hitObjectRecordMissEXT(first, 0, 0, RAY);
        reorderThreadEXT(second);
        result = float(before == hitObjectIsEmptyEXT(first));
      })",
                                          "EXT_shader_invocation_reorder");
  EXPECT_EQ(Pattern("HitObject|EXT").erase_from(sequence_of(R"(\w*HitObject\w+ %\w+|Variable|Load)", text)),
            "Variable Variable RecordEmpty %first RecordEmpty %second IsEmpty %bool RecordMiss %first "
            "ReorderThreadWith %second IsEmpty %bool");
}

TEST(RayAndMeshStages, AFunctionThatEndsTheInvocationIsInlinedButNotIntoAContinueConstruct) {
  struct Case {
    std::string extension;
    Stage stage;
    std::string statement;
    std::string opcode;
    std::string ending = {};
  };
  for (const auto& [extension, stage, statement, opcode, ending] :
       {Case{"EXT_ray_tracing", Stage::AnyHit, "ignoreIntersectionEXT", "IgnoreIntersectionKHR"},
        {"EXT_ray_tracing", Stage::AnyHit, "terminateRayEXT", "TerminateRayKHR"},
        {"EXT_mesh_shader", Stage::Task, "EmitMeshTasksEXT(1, 1, 1)", "EmitMeshTasksEXT", "EmitMeshTasksEXT(0, 0, 0);"},
        {"EXT_abort", Stage::Compute, "abortEXT(\"at %d\", n)", "AbortKHR"}}) {
    const std::string functions =
        "layout(binding = 0) buffer B { int n; };"
        "void end_if(bool wanted) { if (wanted) " +
        statement + "; ++n; }";
    const std::string wanted = "FunctionCall|FunctionEnd|IAdd|" + opcode;
    const std::string last = ending.empty() ? " FunctionEnd" : " " + opcode + " FunctionEnd";
    const auto sequence = [&, extension = extension, stage = stage, ending = ending](const std::string& body) {
      return sequence_of(wanted, optimised_with(extension, stage, functions + "void main() {" + body + ending + "}"));
    };
    EXPECT_EQ(sequence("while (n < 9) end_if(n == 3);"), opcode + " IAdd" + last);
    EXPECT_EQ(sequence("end_if(true);"), opcode + " FunctionEnd");
    for (const char* loop : {"for (; n < 9; end_if(n == 3)) {}", "do {} while (end_if(n == 3), n < 9);"})
      EXPECT_EQ(sequence(loop), "FunctionCall" + last + " " + opcode + " IAdd FunctionEnd");
  }
}

TEST(MeshStages, TheInvocationsOfATaskShareItsPayload) {
  const std::string text = optimised_with("EXT_mesh_shader", Stage::Task, R"(
      layout(local_size_x = 2) in;
      taskPayloadSharedEXT uint work[2];
      void main() {
        work[gl_LocalInvocationIndex] = work[0];
        barrier();
        work[gl_LocalInvocationIndex] = work[0];
        EmitMeshTasksEXT(1, 1, 1);
      })");
  EXPECT_EQ(Pattern(R"( %\w+)")
                .erase_from(sequence_of(R"(Load %uint %\d+|Store|ControlBarrier|EmitMeshTasksEXT.* %work)", text)),
            "Load Store ControlBarrier Load Store EmitMeshTasksEXT");
}

TEST(MeshStages, TheCountsComeBeforeTheOutputsAndUnusedOnesStay) {
  const std::string text = optimised_with("EXT_mesh_shader", Stage::Mesh, R"(
      layout(points, max_vertices = 1, max_primitives = 1) out;
      layout(location = 0) out float shade[];
      layout(location = 1) perprimitiveEXT out float idle[];
      void begin() { SetMeshOutputsEXT(1, 1); }
      void main() { begin(); shade[0] = 1; barrier(); shade[0] = 1; gl_PrimitivePointIndicesEXT[0] = 0; })");
  EXPECT_EQ(sequence_of("SetMeshOutputsEXT|Store|ControlBarrier|FunctionCall", text),
            "SetMeshOutputsEXT Store ControlBarrier Store Store");
  EXPECT_THAT(text, testing::HasSubstr("%idle PerPrimitiveEXT"));
}

TEST(MeshStages, AFoldedCountStaysWithinTheLayout) {
  const std::string text = optimised_with("EXT_mesh_shader", Stage::Mesh, R"(
      layout(points, max_vertices = 8, max_primitives = 4) out;
      layout(push_constant) uniform Draw { bool is_wide; };
      void begin(uint rows) { SetMeshOutputsEXT(rows * 2, rows * 3); }
      void main() { if (is_wide) begin(3); else begin(1); })");
  EXPECT_EQ(sequence_of(R"(SetMeshOutputsEXT %\w+ %\w+)", text),
            "SetMeshOutputsEXT %uint_6 %uint_4 SetMeshOutputsEXT %uint_2 %uint_3");
}

TEST(MeshStages, NvOutputsAreLoadedAgainAfterABarrier) {
  const std::string text = optimised_with("NV_mesh_shader", Stage::Mesh, R"(
      layout(local_size_x = 2) in;
      layout(points, max_vertices = 2, max_primitives = 4) out;
      layout(location = 0) out float own[];
      void main() {
        own[gl_LocalInvocationIndex] = own[0];
        barrier();
        own[gl_LocalInvocationIndex] = own[0];
        writePackedPrimitiveIndices4x8NV(0, 0);
      })");
  EXPECT_EQ(sequence_of(R"(Load %float|Store|ControlBarrier|WritePacked\w+)", text),
            "Load %float Store ControlBarrier Load %float Store WritePackedPrimitiveIndices4x8NV");
}

}  // namespace
}  // namespace glslx::test
