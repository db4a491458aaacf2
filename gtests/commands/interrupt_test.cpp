#include <csignal>

#include "gtests/commands/fixture.h"

namespace glslx::test {
namespace {

using testing::ElementsAre;

class Interrupt : public CommandTest {
 protected:
  void SetUp() override { SKIP_ON_WINDOWS("there are no signals"); }

  /// Nobody reads the pipe that is to get the rule, so glslc waits there, with the module in a temporary file.
  /// `action` runs at that moment, and `$$` is glslc.
  ProcessResult while_writing(const std::string& arguments, const std::string& action, const std::string& env = "") {
    return shell("mkfifo pipe\n(until ls -A | grep -q '^\\.glslang-ext-' || ! kill -0 $$; do sleep 0.01; done; " +
                 action + ") &\nexec /usr/bin/env --default-signal " + env + " \"$GLSLC\" --no-fallback " + arguments);
  }
};

TEST_F(Interrupt, LeavesNoTemporaryFileAndKeepsTheOldOutput) {
  add("out.spv", "old");
  add("jobs", "good.comp -o out.spv -MD -MF pipe\ngood.comp -o 2\ngood.comp -o 3\n");
  for (const char* arguments :
       {"good.comp -o out.spv -MD -MF pipe", "--batch jobs -j 3", "--batch jobs -O --spirv-opt"}) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
      EXPECT_EQ(while_writing(arguments, "kill -" + std::to_string(signal) + " $$").status, -signal) << arguments;
      EXPECT_THAT(new_files(), ElementsAre("pipe")) << arguments;
      EXPECT_EQ(read("out.spv"), "old");
      std::filesystem::remove(path("pipe"));
    }
  }
}

TEST_F(Interrupt, ThatIsIgnoredStaysIgnored) {
  EXPECT_THAT(while_writing("good.comp -o out.spv -MD -MF pipe", "kill -HUP $$; cat pipe", "--ignore-signal=HUP"),
              Succeeded());
  EXPECT_THAT(new_files(), ElementsAre("out.spv", "pipe"));
}

TEST_F(Interrupt, ByTheLimitOnFileSizeLeavesNothing) {
  EXPECT_EQ(shell("ulimit -c 0; ulimit -f 1; exec \"$GLSLC\" --no-fallback good.comp -mfmt=num").status, -SIGXFSZ);
  EXPECT_THAT(new_files(), testing::IsEmpty());
}

}  // namespace
}  // namespace glslx::test
