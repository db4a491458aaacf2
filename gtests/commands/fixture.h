#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/process.h"
#include "gtests/support/spirv.h"

/// For a test of what Windows lacks, or does in its own way. gtests/platforms has the tests of that way.
#define SKIP_ON_WINDOWS(reason) \
  if (is_windows()) GTEST_SKIP() << (reason)

namespace glslx::test {

/// A shader with one call to inline, and `body` at line 5.
std::string shader(std::string_view body = "v[0] = twice(v[1]);");

/// A shader that runs `directives` at line 3, with `#include` enabled.
std::string shader_with(std::string_view directives);

MATCHER(Succeeded, "") { return arg.status == 0; }

MATCHER(SucceededSilently, "") { return arg.status == 0 && arg.out.empty() && arg.err.empty(); }

MATCHER_P2(FailedWith, status, message, "") {
  return arg.status == status && arg.err.find(message) != std::string::npos;
}

void PrintTo(const ProcessResult& result, std::ostream* stream);

/// Runs the commands in a folder that starts with good.comp, wrong.comp (an error at line 5) and warns.comp (a
/// warning at line 3).
class CommandTest : public testing::Test {
 protected:
  CommandTest();

  ProcessResult run(const std::string& program, const std::string& arguments, const std::string& input = {}) const;
  /// Without `--no-fallback`, which upstream lacks.
  ProcessResult run_upstream(const std::string& program, const std::string& arguments) const;
  ProcessResult glslang(const std::string& arguments, const std::string& input = {}) const;
  ProcessResult glslc(const std::string& arguments, const std::string& input = {}) const;

  /// Runs a shell script in which `$GLSLC` is the command.
  ProcessResult shell(const std::string& script) const;

  /// Adds a file that `new_files` does not list.
  void add(const std::string& name, std::string_view text);
  std::string read(const std::string& name) const { return read_file(folder_ / name); }
  std::filesystem::path path(const std::string& name) const { return folder_ / name; }

  /// The disassembly of a file, which must be a valid module.
  std::string assembly(const std::string& name) const;

  /// What the commands have left behind, in order.
  std::vector<std::string> new_files() const;

 private:
  TempDir folder_;
  std::vector<std::string> added_;
};

}  // namespace glslx::test
