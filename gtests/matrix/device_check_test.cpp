#include "SPIRV/module/module.h"
#include "StandAlone/device/device_file.h"
#include "StandAlone/device/shipped.h"
#include "glslang-ext/base/limits.h"
#include "glslang_ext/link.h"
#include "gtests/matrix/tool.h"

namespace glslx::test {
namespace {

using glslang_ext::Device;
using testing::ContainsRegex;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

Device device_named(const std::string& name) {
  Device device;
  std::vector<glslang_ext::Diagnostic> warnings;
  EXPECT_EQ(command::read_device_file(name, device, warnings), std::nullopt) << name;
  EXPECT_THAT(warnings, IsEmpty()) << name;
  return device;
}

std::string vulkaninfo_file() { return std::string(kTestDir) + "/devices/vulkaninfo-lavapipe.json"; }

std::string kernel_with(const std::string& layout, const std::string& globals, const std::string& body) {
  return "#version 460\n#extension GL_KHR_cooperative_matrix : require\n#extension GL_KHR_memory_scope_semantics : "
         "require\n"
         "#extension GL_EXT_shader_explicit_arithmetic_types : require\n" +
         globals + "\nlayout(" + layout + ") in; layout(binding = 0) buffer Out { float y[]; };\nvoid main() { " +
         body + " }\n";
}

std::string product_of(const std::string& scope, int size) {
  const std::string shape = ", gl_Scope" + scope + ", " + std::to_string(size) + ", " + std::to_string(size) + ", ";
  return "coopMatStore(coopMatMulAdd(coopmat<float16_t" + shape + "0>(y[0]), coopmat<float16_t" + shape +
         "1>(1), coopmat<float" + shape + "2>(0)), y, 0, 64, 0);";
}

class DeviceCheck : public testing::Test {
 protected:
  /// Each message as "error at TEXT: message; note", where TEXT is the start of what it underlines.
  std::vector<std::string> findings(const std::string& source) const {
    std::vector<std::string> all;
    for (const glslang_ext::Diagnostic& each : compile_source(source, options_).diagnostics) {
      const glslang_ext::Location& at = each.location;
      const std::string underlined = at.column != 0 ? at.line_text.substr(at.column - 1, std::min(at.length, 24U)) : "";
      all.push_back((each.severity == glslang_ext::Severity::Error ? "error at " : "warning at ") + underlined + ": " +
                    each.message);
      for (const glslang_ext::Note& note : each.notes) all.back() += "; " + note.message;
    }
    return all;
  }
  Device& use(const std::string& name) { return options_.matrices.device.emplace(device_named(name)); }

  glslang_ext::Options options_ = vulkan13();
};

TEST_F(DeviceCheck, BoundsSharedMemoryAndPushConstantsAtTheirDeclarations) {
  use("rdna3");
  const auto with = [](const std::string& globals) {
    return kernel_with("local_size_x = 64", globals, "s[1] = y[0]; barrier(); y[0] = s[0] + p[0];");
  };
  EXPECT_THAT(findings(with("shared float s[16384], unused[999]; layout(push_constant) uniform P { float p[64]; };")),
              IsEmpty());
  EXPECT_THAT(findings(with("shared float s[16385]; layout(push_constant) uniform P { float p[65]; };")),
              ElementsAre("error at P: the push constants take 260 bytes, but the device's maxPushConstantsSize is 256",
                          "error at s: the shader has 65540 bytes of shared memory, but the device's "
                          "maxComputeSharedMemorySize is 65536"));

  const std::string open = with("layout(constant_id = 3) const int N = 20000; shared float s[N], p[2];");
  EXPECT_THAT(findings(open),
              ElementsAre(StartsWith("warning at s: unless a pipeline sets other sizes, the shader has 80008 bytes")));
  EXPECT_THAT(findings(with("layout(constant_id = 3) const int N = 2; shared float s[N], p[20000];")),
              ElementsAre(StartsWith("error at p:")));
  options_.matrices.settings = {{"N", "100"}};
  EXPECT_THAT(findings(open), IsEmpty());
  options_.matrices.settings = {{"3", "30000"}};
  EXPECT_THAT(
      findings(open),
      ElementsAre(ContainsRegex("^error at s: the shader has 120008 bytes.*this variable takes 120000 of them")));
}

TEST_F(DeviceCheck, CountsTheSharedMemoryOfEmulation) {
  use("lavapipe");
  options_.matrices.target = glslang_ext::MatrixTarget::Auto;
  EXPECT_THAT(
      findings(kernel_with("local_size_x = 64", "shared float s[8192];", "s[0] = 1; " + product_of("Workgroup", 32))),
      ElementsAre(ContainsRegex("^error at s: .*emulated or converted matrices take [0-9]+ of them")));
}

TEST_F(DeviceCheck, BoundsTheWorkgroup) {
  use("ada");
  EXPECT_THAT(findings(kernel_with("local_size_x = 64, local_size_y = 32", "", "")),
              ElementsAre("error at local_size_x: the workgroup has 2048 invocations (64x32x1), but the device's "
                          "maxComputeWorkGroupInvocations is 1024"));
  options_.matrices.settings = {{"local_size_z", "65"}};
  EXPECT_THAT(findings(kernel_with("local_size_z_id = 1", "", "")),
              ElementsAre(StartsWith("error at local_size_z_id: the workgroup's Z size is 65")));
}

TEST_F(DeviceCheck, WantsFullSubgroupsOfASizeThatIsOnOffer) {
  const auto with_x = [](const std::string& x) {
    return kernel_with("local_size_x" + x, "", product_of("Subgroup", 16));
  };
  use("rdna3");
  for (const char* x : {"= 64", "= 128", "_id = 0"}) EXPECT_THAT(findings(with_x(x)), IsEmpty()) << x;
  EXPECT_THAT(findings(kernel_with("local_size_x = 48", "", "")), IsEmpty());
  EXPECT_THAT(findings(with_x("= 48")), ElementsAre("error at local_size_x: matrices need full subgroups, but the "
                                                    "workgroup's X size 48 is no multiple of the subgroup size 64"));
  EXPECT_THAT(findings(with_x("= 32")), ElementsAre(ContainsRegex("^warning.*--subgroup-size=32")));
  options_.matrices.target = glslang_ext::MatrixTarget::Emulate;
  EXPECT_THAT(findings(with_x("= 32")), ElementsAre(ContainsRegex("^error.*--subgroup-size=32")));
  options_.matrices.subgroup_size = 32;
  EXPECT_THAT(findings(with_x("= 32")), IsEmpty());
  options_.matrices.subgroup_size = 16;
  EXPECT_THAT(findings(with_x("= 32")),
              ElementsAre(HasSubstr("the subgroup size is to be 16, but the device offers only 32 and 64")));
}

TEST_F(DeviceCheck, LeavesAFileWithoutTheNewFieldsItsMeaning) {
  use(std::string(kSourceDir) + "/gtests/package/release-0.1.0/rdna3.json");
  options_.warnings_as_errors = true;
  const std::string globals = "shared double s[100000];";
  EXPECT_THAT(findings(kernel_with("local_size_x = 32", globals, "s[0] = 1; " + product_of("Subgroup", 16))),
              IsEmpty());
  EXPECT_THAT(findings(kernel_with("local_size_x = 48", "", product_of("Subgroup", 16))),
              ElementsAre(StartsWith("warning")));
}

TEST_F(DeviceCheck, NamesEachMissingFeatureAtItsFirstUse) {
  Device& device = use("lavapipe");
  for (const char* name : {"shaderFloat64", "shaderFloat16", "VK_SUBGROUP_FEATURE_SHUFFLE_BIT"})
    device.features[name] = false;
  const auto needs = [&](const std::string& globals, const std::string& body) {
    return findings(kernel_with("local_size_x = 8", globals, body));
  };
  EXPECT_THAT(needs("", "y[1] = 2; y[0] = float(double(y[0]) / 3);"),
              ElementsAre("error at double(y[0]): this needs the feature shaderFloat64, which the device lacks"));
  EXPECT_THAT(needs("layout(binding = 1) buffer H { float16_t h[]; };", "y[0] = float(h[0]);"), IsEmpty());
  EXPECT_THAT(needs("layout(binding = 1) buffer H { float16_t h[]; };", "y[0] = float(h[0]); h[1] = h[2] * h[3];"),
              ElementsAre(StartsWith("error at h[2] * h[3]: this needs the feature shaderFloat16")));
  EXPECT_THAT(needs("#extension GL_KHR_shader_subgroup_shuffle : require", "y[0] = subgroupShuffle(y[1], 2);"),
              ElementsAre(StartsWith("error at subgroupShuffle(y[1], 2): this needs VK_SUBGROUP_FEATURE_SHUFFLE_BIT")));
  EXPECT_THAT(needs("#extension GL_EXT_bfloat16 : require", "y[0] = float(bfloat16_t(y[1]));"),
              ElementsAre(HasSubstr("shaderBFloat16Type of VK_KHR_shader_bfloat16,")));
  EXPECT_THAT(needs("#extension GL_EXT_shader_atomic_float2 : require\nshared float s;", "atomicMax(s, y[0]);"),
              IsEmpty());
  device.features["shaderSharedFloat32AtomicMinMax"] = false;
  EXPECT_THAT(
      needs("#extension GL_EXT_shader_atomic_float2 : require\nshared float s;", "atomicMax(s, y[0]);"),
      ElementsAre(StartsWith("error at atomicMax(s, y[0]): this needs the feature shaderSharedFloat32AtomicMinMax,")));
  device.vulkan_minor = 2;
  EXPECT_THAT(
      needs("", ""),
      ElementsAre("error at main: the module is SPIR-V 1.6, which needs Vulkan 1.3, but the device has Vulkan 1.2"));
}

TEST_F(DeviceCheck, KnowsEachFeatureOfMaintenance1) {
  const std::string source =
      kernel_with("local_size_x = 8",
                  "#extension GL_EXT_cooperative_matrix_maintenance1 : require\nfloat sum(const in float a, const in "
                  "float b) { return a + b; }",
                  "coopmat<float, 3, 8, 8, 2> m = coopmat<float, 3, 8, 8, 2>(y[0]); coopMatReduceEXT(m, m, "
                  "gl_CooperativeMatrixReduceRowEXT, sum); coopMatStore(m, y, 0, 8, 0);");
  Device& device = use("lavapipe");
  EXPECT_THAT(
      findings(source),
      ElementsAre("error at coopMatReduceEXT(m, m, g: the device lacks VK_EXT_cooperative_matrix_maintenance1"));
  device.extensions.emplace_back("VK_EXT_cooperative_matrix_maintenance1");
  EXPECT_THAT(findings(source), IsEmpty());
  device.features["cooperativeMatrixReductions:EXT"] = false;
  EXPECT_THAT(findings(source),
              ElementsAre(HasSubstr("lacks cooperativeMatrixReductions of VK_EXT_cooperative_matrix_maintenance1")));
  options_.matrices.target = glslang_ext::MatrixTarget::Auto;
  EXPECT_EQ(compile_source(source, options_).matrix_target, glslang_ext::MatrixTarget::Emulate);
}

TEST_F(DeviceCheck, GivesTheCauseOfAMissingShape) {
  const auto causes = [&](int invocations, int size) {
    return findings(kernel_with("local_size_x = " + std::to_string(invocations),
                                "#extension GL_NV_cooperative_matrix2 : require", product_of("Workgroup", size)));
  };
  use("lavapipe");
  EXPECT_THAT(causes(96, 32),
              ElementsAre(ContainsRegex("^error at coopMatMulAdd.*32x32x32 float16_t . float16_t . float -> float at "
                                        "workgroup scope; it lacks cooperativeMatrixWorkgroupScope")));
  Device& device = options_.matrices.device.emplace();
  device.largest_flexible_dimension = 256;
  device.flexible = {{32, 16, 16, 0, 0, 1, 1, 2, false, 128}, {32, 32, 16, 0, 0, 1, 1, 2, false, 256}};
  EXPECT_THAT(causes(128, 32), IsEmpty());
  EXPECT_THAT(causes(96, 32), ElementsAre(HasSubstr("for a workgroup of 96 invocations; it needs 128 or 256")));
  EXPECT_THAT(causes(128, 48), ElementsAre(HasSubstr("M is 48, and must be a multiple of 32 up to 256")));
  EXPECT_THAT(
      findings(kernel_with("local_size_x = 8", "", "coopMatStore(coopmat<int8_t, 3, 8, 4, 1>(y[0]), y, 0, 8, 0);")),
      ElementsAre(HasSubstr("the device has no coopmat<int8_t, gl_ScopeSubgroup, 8, 4, gl_MatrixUseB>")));
}

TEST_F(DeviceCheck, ShowsEmulationsMessagesAtTheirRange) {
  options_.matrices.target = glslang_ext::MatrixTarget::Emulate;
  options_.matrices.subgroup_size = 32;
  EXPECT_THAT(findings(kernel_with("local_size_x = 48", "", product_of("Subgroup", 16))),
              ElementsAre(StartsWith("warning at local_size_x: emulation gives wrong values")));
  EXPECT_THAT(
      findings(kernel_with("local_size_x = 32", "", "coopmat<double, 3, 8, 8, 2> m; coopMatLoad(m, y, 0, 16, 0);")),
      ElementsAre(StartsWith("error at coopMatLoad(m, y, 0, 16,: components of double are not emulated")));
}

TEST_F(DeviceCheck, KeepsAnErrorAfterAnyNumberOfWarnings) {
  use("rdna3");
  std::string body;
  for (uint32_t count = 0; count <= limits::kWarnings; ++count)
    body += "coopMatStore(coopmat<float, 3, 16, 16, 2>(0), y, 0, 17, 0);\n";
  EXPECT_THAT(
      findings(kernel_with("local_size_x = 64", "", body + product_of("Subgroup", 24) + product_of("Subgroup", 24))),
      ElementsAre(ContainsRegex("^error.*no multiply-add of 24x24x24")));
}

TEST_F(DeviceCheck, HoldsWorkgroupScopeToWholeSubgroups) {
  Device& device = options_.matrices.device.emplace();
  device.subgroup_size = device.limits.smallest_subgroup_size = device.limits.largest_subgroup_size = 32;
  device.largest_flexible_dimension = 256;
  device.flexible = {{32, 16, 16, 0, 0, 1, 1, 2}};
  const auto with = [&](const std::string& layout) {
    return findings(kernel_with(layout, "#extension GL_NV_cooperative_matrix2 : require", product_of("Workgroup", 32)));
  };
  EXPECT_THAT(with("local_size_x = 32, local_size_y = 4"), IsEmpty());
  EXPECT_THAT(with("local_size_x = 16, local_size_y = 8"),
              ElementsAre(HasSubstr("X size 16 is no multiple of the subgroup size 32")));
  EXPECT_THAT(with("local_size_x = 96"),
              ElementsAre(HasSubstr("a power of two of invocations, but the workgroup has 96")));
}

TEST_F(DeviceCheck, KnowsTheStagesThatHaveMatricesAndSubgroups) {
  use("lavapipe");
  const std::string source =
      "#version 460\n#extension GL_KHR_shader_subgroup_arithmetic : require\n#extension GL_KHR_cooperative_matrix : "
      "require\n"
      "layout(location = 0) out float x;\nvoid main() { x = subgroupAdd(coopmat<float, 3, 8, 8, 2>(x)[0]); }";
  options_.stage = glslang_ext::Stage::Fragment;
  EXPECT_THAT(findings(source), ElementsAre(HasSubstr("no cooperative matrices in the fragment stage")));
  options_.stage = glslang_ext::Stage::Vertex;
  EXPECT_THAT(findings(source),
              ElementsAre(HasSubstr("no cooperative matrices"),
                          ContainsRegex("at subgroupAdd.*no subgroup operations in the vertex stage")));
}

TEST_F(DeviceCheck, LetsAutoAvoidWhatTheUserTurnsOff) {
  options_.matrices.target = glslang_ext::MatrixTarget::Auto;
  const auto needs = [&](const std::string& type, const std::string& sum) {
    const std::string product = "coopMatMulAdd(coopmat<" + type + ", 3, 16, 16, 0>(y[0]), coopmat<" + type +
                                ", 3, 16, 16, 1>(y[1]), coopmat<" + sum + ", 3, 16, 16, 2>(0))";
    return disassemble(compile_valid(kernel_with("local_size_x = 64", "#extension GL_EXT_bfloat16 : require",
                                                 "coopMatStore(" + product + ", y, 0, 16, 0);"),
                                     options_));
  };
  Device& device = use("rdna4");
  EXPECT_THAT(needs("bfloat16_t", "float"), HasSubstr("BFloat16CooperativeMatrixKHR"));
  device.features["shaderBFloat16Type"] = false;
  EXPECT_THAT(needs("bfloat16_t", "float"), Not(HasSubstr("BFloat16")));
  device.features["cooperativeMatrix"] = false;
  EXPECT_THAT(needs("int8_t", "int"), HasSubstr("DotProduct"));
  device.features["shaderIntegerDotProduct"] = false;
  EXPECT_THAT(needs("int8_t", "int"), Not(HasSubstr("DotProduct")));
  std::erase(use("rdna4").extensions, "VK_KHR_cooperative_matrix");
  EXPECT_THAT(needs("float16_t", "float"), Not(HasSubstr("CooperativeMatrix")));
}

TEST_F(DeviceCheck, RefusesConstantsThatLeaveAMatrixOrAnArrayEmpty) {
  use("rdna3");
  options_.matrices.settings = {{"T", "0u"}};
  const std::string constant = "layout(constant_id = 0) const uint T = 16;";
  EXPECT_THAT(findings(kernel_with("local_size_x = 64", constant,
                                   "coopMatStore(coopmat<float, 3, T, 16, 2>(0), y, 0, 16, 0);")),
              ElementsAre(testing::EndsWith(": Rows must be above 0, but it is T = 0")));
  EXPECT_THAT(findings(kernel_with("local_size_x = 64", constant + "shared float s[T];", "y[0] = s[0];")),
              ElementsAre(HasSubstr("the length of this array is 0")));
}

TEST_F(DeviceCheck, ReadsWhatVulkaninfoWrites) {
  Device& device = use(vulkaninfo_file());
  const Device shipped = device_named("lavapipe");
  EXPECT_EQ(std::tie(device.subgroup_size, device.vulkan_minor, device.is_cpu, device.limits.shared_memory_bytes,
                     device.limits.workgroup_size, device.limits.largest_subgroup_size),
            std::tie(shipped.subgroup_size, shipped.vulkan_minor, shipped.is_cpu, shipped.limits.shared_memory_bytes,
                     shipped.limits.workgroup_size, shipped.limits.largest_subgroup_size));
  EXPECT_GT(device.features.size(), 100U);
  for (const auto& [name, value] : device.features)
    EXPECT_EQ(shipped.features.contains(name) ? shipped.features.at(name) : value, value) << name;
  const std::string source = kernel_with("local_size_x = 8", "", product_of("Subgroup", 16));
  EXPECT_THAT(findings(source), ElementsAre(ContainsRegex("^warning.*does not list its matrices")));
  std::erase(device.extensions, "VK_KHR_cooperative_matrix");
  EXPECT_THAT(findings(source),
              ElementsAre(ContainsRegex("^error.*the feature cooperativeMatrix of VK_KHR_cooperative_matrix")));
  options_.matrices.target = glslang_ext::MatrixTarget::Auto;
  EXPECT_EQ(compile_source(source, options_).matrix_target, glslang_ext::MatrixTarget::Emulate);
}

TEST_F(DeviceCheck, TakesASettingThatAnyLinkedStageHas) {
  const std::vector<glslang_ext::Unit> units{
      {glslang_ext::Stage::Vertex, {{"v", "#version 450\nvoid main() {}"}}},
      {glslang_ext::Stage::Fragment, {{"f", "#version 450\nlayout(constant_id = 0) const int N = 1; void main() {}"}}}};
  const auto messages = [&](const std::string& name, const std::string& value) {
    options_.matrices.settings = {{name, value}};
    std::string text;
    for (const glslang_ext::Result& result : link(units, options_)) text += messages_of(result);
    return text;
  };
  EXPECT_EQ(messages("N", "-2"), "");
  EXPECT_THAT(messages("M", "2"), HasSubstr("no specialization constant 'M'; it has 0 (N)"));
  EXPECT_THAT(messages("N", "2.5"), HasSubstr("'N' is of type int, which cannot hold '2.5'"));
}

TEST(ShippedDevices, SayWhereTheirFactsComeFromAndTakeAKernel) {
  const std::string page = read_file(std::filesystem::path(kSourceDir) / "docs/devices.md");
  const std::string listing = spirv_matrix("device --list").out;
  ASSERT_EQ(command::shipped_devices().size(), files_in(std::filesystem::path(kSourceDir) / "devices", ".json").size());
  for (const command::ShippedDevice& shipped : command::shipped_devices()) {
    const std::string name(shipped.name);
    glslang_ext::Options options = vulkan13();
    options.matrices.target = glslang_ext::MatrixTarget::Auto;
    EXPECT_NE(options.matrices.device.emplace(device_named(name)).source, "") << name;
    const std::string messages =
        messages_of(compile_source(kernel_with("local_size_x = 64", "", product_of("Subgroup", 16)), options));
    const std::map<std::string, bool>& features = options.matrices.device->features;
    const bool lacks_halves = features.contains("shaderFloat16") && !features.at("shaderFloat16");
    EXPECT_TRUE(lacks_halves ? messages.find("shaderFloat16") != std::string::npos : messages.empty())
        << name << messages;
    EXPECT_THAT(page, HasSubstr("`" + name + "`"));
    EXPECT_THAT(listing, HasSubstr("\n" + name + " "));
  }
  EXPECT_THAT(spirv_matrix("verify khr-gemm.spv --device rdna9").err, ContainsRegex("go by name are .*rdna3"));
}

TEST(ShippedDevices, DescribeLavapipeAsItsDriverDoes) {
  if (is_windows()) GTEST_SKIP() << "wine has no Vulkan without a display";
  const TempDir folder;
  Device queried = device_named(folder.write("own.json", spirv_matrix("device").out));
  const Device shipped = device_named("lavapipe");
  EXPECT_THAT(queried.extensions, testing::IsSupersetOf(shipped.extensions));
  std::tie(queried.name, queried.source, queried.extensions) =
      std::tie(shipped.name, shipped.source, shipped.extensions);
  EXPECT_EQ(command::device_file_text(queried), spirv_matrix("device LavaPipe").out);
}

TEST(Specialize, DoesNotHideAMissingOperand) {
  Words words = compile_valid(kernel_with("local_size_x = 64", "layout(constant_id = 1) const uint N = 16;",
                                          "coopMatStore(coopmat<float, 3, N, 16, 2>(0), y, 0, 16, 0);"));
  constexpr uint32_t kOneWord = 1 << 16;
  const auto type = std::ranges::find(words, 7 * kOneWord | word(spirv::Op::TypeCooperativeMatrixKHR));
  ASSERT_NE(type, words.end());
  *type -= kOneWord;
  words.erase(type + 6);
  glslang_ext::MatrixOptions options;
  options.settings = {{"1", "32"}};
  EXPECT_EQ(verify_matrices(words, options).diagnostics.at(0).name, "OperandCount");
}

TEST(Specialize, WorksOnBothCompilersAndLeavesTheModuleAlone) {
  const TempDir folder;
  folder.write("a.comp",
               kernel_with("local_size_x = 64", "layout(constant_id = 1) const uint N = 8; shared float s[N];",
                           "coopMatStore(coopmat<float, 3, 16, 16, 2>(s[0]), y, 0, N * 2, 0);"));
  for (const std::string& compiler :
       {kGlslc + " --target-env=vulkan1.3", kGlslangValidator + " -V --target-env vulkan1.3"}) {
    const auto compile = [&](const std::string& arguments) {
      return run_process(split_arguments(compiler + " --no-fallback a.comp -o a.spv " + arguments),
                         {.directory = folder.path()});
    };
    EXPECT_EQ(compile("").status, 0);
    const std::string plain = read_file(folder / "a.spv");
    EXPECT_EQ(compile("--device rdna3 --specialize N=1024 -Wall").err, compile("").err);
    EXPECT_EQ(compile("--device rdna3 --specialize N=1024").status, 0);
    EXPECT_EQ(read_file(folder / "a.spv"), plain);
    EXPECT_THAT(compile("--device=rdna3 --specialize=1=100000").err, HasSubstr("400000 bytes of shared memory"));
    EXPECT_THAT(compile("--specialize N=9 -Wall").err, HasSubstr("72 bytes"));
    EXPECT_THAT(compile("--specialize N").err, HasSubstr("'N' must be NAME=VALUE"));
    EXPECT_NE(compile("--specialize M=1").status, 0);
  }
  EXPECT_THAT(
      spirv_matrix("info - --specialize N=32", read_file(folder / "a.spv")).out,
      testing::AllOf(HasSubstr("Workgroup size: 64x1x1\nShared memory: 128 bytes (specialized)\n"),
                     ContainsRegex("1 +N +uint +8 +32\n"), ContainsRegex("0 +0 +- +write +buffer Out . float y..; .\n"),
                     ContainsRegex("cooperativeMatrix +VK_KHR_cooperative_matrix\n")));
}

}  // namespace
}  // namespace glslx::test
