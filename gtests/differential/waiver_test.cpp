// A waiver is all that lets a difference pass, so each of its parts is shown to matter.

#include "gtests/support/waiver.h"

#include <gmock/gmock.h>

#include <csignal>

#include "gtests/support/compile.h"
#include "gtests/support/isolated.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

using testing::HasSubstr;

/// Only upstream accepts the write to `+a`.
constexpr std::string_view kWaivedShader = R"(#version 460
shared int a; /* a block
comment */ shared int b;
void main() {
  b = 2;
  a = 3,
  +a = 1;  // remark
})";

std::string faults_with(std::initializer_list<std::string> waivers) {
  const auto differences = find_differences(kWaivedShader, compile_source(kWaivedShader),
                                            upstream_compile({{"test.comp", kWaivedShader}}, vulkan13()));
  return waiver_faults({waivers.begin(), waivers.end()}, differences, kWaivedShader);
}

testing::Matcher<std::string> covers_nothing() { return AllOf(HasSubstr("not waived"), HasSubstr("stale waiver")); }

TEST(Waivers, MustMatchTheKindAndTheDetail) {
  EXPECT_EQ(faults_with({"accepts `NotWritable` at `a = 1`: why"}), "");
  EXPECT_THAT(faults_with({}), HasSubstr("not waived: accepts `NotWritable"));
  EXPECT_THAT(faults_with({"accepts-invalid `NotWritable` at `a = 1`: why"}), covers_nothing());
  EXPECT_THAT(faults_with({"accepts `Undeclared` at `a = 1`: why"}), covers_nothing());
}

TEST(Waivers, MustMatchTheStatementAtFault) {
  EXPECT_EQ(faults_with({"accepts `NotWritable` at `a = 3, +\\+a`: why"}), "");
  EXPECT_THAT(faults_with({"accepts `NotWritable` at `b = 2`: why"}), covers_nothing());
  EXPECT_THAT(faults_with({"accepts `NotWritable` at `remark`: why"}), covers_nothing());
}

TEST(Waivers, MustMatchTheirContext) {
  EXPECT_EQ(faults_with({"accepts `NotWritable` at `\\+(\\w)` with `shared int $1`: why"}), "");
  EXPECT_THAT(faults_with({"accepts `NotWritable` at `\\+(\\w)` with `$1 = 2`: why"}), covers_nothing());
  EXPECT_THAT(faults_with({"accepts `NotWritable` at `a = 1` with `block`: why"}), covers_nothing());
}

TEST(Waivers, FailWhenStale) {
  EXPECT_EQ(faults_with({"accepts `NotWritable` at `a = 1`: why", "capability `Int8` at `shared`: gone"}),
            "stale waiver: capability `Int8` at `shared`: gone\n");
}

TEST(Waivers, NeedEachPart) {
  for (const char* text : {"accepts a write to +a", "differs `A` at `B`: why", "accepts `A`: why", "accepts `A` at `B`",
                           "accepts `.*` at `B`: why", "accepts `A` at `\\w`: why"}) {
    EXPECT_ANY_THROW(Waiver{text}) << text;
  }
}

TEST(Waivers, CanCoverACrash) {
  const auto crashing = [](const std::vector<glslang_ext::Source>& sources, const glslang_ext::Options& options) {
    if (sources[0].text == kWaivedShader) raise(SIGKILL);
    return glslang_ext::compile(sources, options);
  };
  const LibraryJob job = ShaderFile("image-parameter.comp").library_job();
  const auto results = compile_isolated({job.with_text(std::string(kWaivedShader)), job}, crashing);
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[1].value_or(glslang_ext::Result{}).words, job.compile(glslang_ext::compile).words);

  const auto differences = find_differences(kWaivedShader, compile_source(kWaivedShader), results[0]);
  EXPECT_EQ(waiver_faults({Waiver("crashes `NotWritable` at `a = 1`: why")}, differences, kWaivedShader), "");
}

}  // namespace
}  // namespace glslx::test
