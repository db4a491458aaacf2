// Runs the fuzzers' targets without libFuzzer: on their seeds, and on damaged copies of them.

#include <gtest/gtest.h>

#include <random>

#include "gtests/fuzz/seeds.h"
#include "gtests/fuzz/targets.h"

namespace glslx::test {
namespace {

void expect_promises_kept(std::string (*target)(std::string_view), const Seeds& seeds) {
  ASSERT_FALSE(seeds.empty());
  std::mt19937 random(1);  // NOLINT(cert-*): the same inputs in each run
  for (const auto& [name, bytes] : seeds) {
    EXPECT_EQ(target(bytes), "") << name;
    const size_t place = random() % bytes.size();
    EXPECT_EQ(target(bytes.substr(0, place)), "") << name << " cut at " << place;
    std::string damaged = bytes;
    damaged[place] = static_cast<char>(random());
    EXPECT_EQ(target(damaged), "") << name << " damaged at " << place;
  }
}

TEST(Replay, Preprocessor) { expect_promises_kept(fuzz_preprocessor, source_seeds()); }
TEST(Replay, Compile) { expect_promises_kept(fuzz_compile, source_seeds()); }
TEST(Replay, Module) { expect_promises_kept(fuzz_module, module_seeds()); }

}  // namespace
}  // namespace glslx::test
