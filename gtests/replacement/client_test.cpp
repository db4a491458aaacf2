// Runs programs that were built for upstream's libraries with those and with ours.

#include <gmock/gmock.h>

#include <algorithm>

#include "gtests/replacement/transcript.h"
#include "gtests/support/paths.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

struct KnownDifference {
  std::string_view client;
  std::string_view scenario;
  std::string_view kind;
  std::string_view reason;
};

constexpr std::string_view kOnlyStatus = "upstream fails with a status and no message";
constexpr std::string_view kUncounted = "upstream prints this error, but does not count it";
constexpr std::string_view kIgnored = "upstream ignores the setting in silence";

constexpr KnownDifference kKnownDifferences[] = {
    {"shaderc", "assembly", "module",
     "upstream assembles for SPIR-V 1.0 whatever the target, so its module is invalid"},
    {"shaderc", "assembly as a stage", "has errors", kOnlyStatus},
    {"shaderc", "assembly as a stage", "log", kOnlyStatus},
    {"shaderc", "named binding", "log", kIgnored},
    {"shaderc", "named binding", "warnings", kIgnored},
    {"shaderc", "small id bound, optimised", "has errors", kUncounted},
    {"shaderc", "small id bound, optimised", "log", "upstream calls it an internal error, and names no file"},
    {"shaderc", "stage not inferred", "has errors", kOnlyStatus},
    {"shaderc", "stage not inferred", "log", kOnlyStatus},
    {"shaderc", "unknown stage", "has errors", kUncounted},
    {"glslang", "entry point alone", "log", kIgnored},
    {"glslang", "named binding", "log", kIgnored},
    {"glslang", "renamed entry point", "log", "upstream logs an error, and goes on"},
    {"glslang", "tile reflection", "local size", "the device chooses it, where upstream says 1"},
    {"glslang", "tile reflection", "module", "upstream's lacks a capability"},
    {"glslang", "tree", "log", "upstream puts a heading of its tree in the other log"},
    {"glslang", "validated input without an output", "log", "upstream names the last line of the shader"},
    {"glslang_c", "preamble and names", "module", "against its header, upstream keeps the name 'main'"},
};

std::string our_libraries() { return std::string(kBuildDir) + "/lib"; }
std::string upstream_libraries() { return std::string(kToolsPrefix) + "/lib"; }
std::string path_of(const std::string& client) { return CLIENT_DIR "/" + client + "-client"; }

using Client = testing::TestWithParam<std::string>;

TEST_P(Client, SeesTheSameWithBothLibraries) {
  const Transcript upstream = run_client(path_of(GetParam()), upstream_libraries());
  ASSERT_GT(std::ranges::count(upstream, "module", &Observation::kind), 10);
  Transcript differences = compare(run_client(path_of(GetParam()), our_libraries()), upstream);
  for (const KnownDifference& known : kKnownDifferences) {
    if (known.client != GetParam()) continue;
    const auto is_known = [&](const Observation& each) {
      return each.scenario == known.scenario && each.kind == known.kind;
    };
    EXPECT_NE(std::erase_if(differences, is_known), 0U) << "stale: " << known.scenario << ": " << known.reason;
  }
  EXPECT_TRUE(differences.empty()) << as_text(differences);
}

TEST_P(Client, SeesTheSameOnFourThreads) {
  for (const std::string& libraries : {our_libraries(), upstream_libraries()}) {
    const std::string alone = as_text(run_client(path_of(GetParam()), libraries));
    EXPECT_TRUE(as_text(run_client(path_of(GetParam()), libraries, "threads")) == alone + alone + alone + alone)
        << libraries;
  }
}

TEST_P(Client, SeesTheSameWithTheStaticLibrary) {
  // Only SPIRV-Tools is in this folder.
  EXPECT_TRUE(as_text(run_client(path_of(GetParam()) + "-static", our_libraries() + "/spirv-tools")) ==
              as_text(run_client(path_of(GetParam()), our_libraries())));
}

TEST_P(Client, IsToldWhatOnlyUpstreamCanDo) {
  const Transcript upstream = run_client(path_of(GetParam()), upstream_libraries(), "refused");
  const Transcript ours = run_client(path_of(GetParam()), our_libraries(), "refused");
  ASSERT_THAT(upstream, testing::Not(IsEmpty()));
  // A scenario's name starts with what is refused.
  for (const Observation& each : upstream) {
    EXPECT_NE(values_of(upstream, each.scenario, "module"), "") << each.scenario;
    EXPECT_EQ(values_of(ours, each.scenario, "module"), "") << each.scenario;
    EXPECT_THAT(values_of(ours, each.scenario, "log"),
                testing::AllOf(HasSubstr(each.scenario.substr(0, each.scenario.find(','))),
                               HasSubstr("is unsupported by glslang-ext")));
  }
}

INSTANTIATE_TEST_SUITE_P(Interfaces, Client, testing::Values("shaderc", "glslang", "glslang_c"),
                         [](const testing::TestParamInfo<std::string>& info) { return info.param; });

}  // namespace
}  // namespace glslx::test
