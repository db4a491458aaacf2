#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "StandAlone/command.h"
#include "StandAlone/option.h"
#include "benchmarks/record/recording.h"

namespace glslx::benchmark {

/// What a build has asked of a compiler, as jobs for the benchmark.
class Call {
 public:
  /// It reads the sources, since the compiler would use up a pipe. The compiler can then read the same text again.
  Call(command::CommandName name, std::span<char* const> words);

  /// False for a call that only prints a version, preprocesses or lists dependencies.
  bool compiles() const;

  /// Adds a job for each source, with the files that it includes now.
  void add_to(const std::filesystem::path& list) const;

 private:
  struct Source {
    std::string path;  ///< Absolute. A stream has a name in the working folder, where its includes are found.
    std::string text;
  };

  void read_source(const command::Input& input);
  /// Empty if the benchmark can run the call's jobs.
  std::string obstacle() const;
  RecordedJob job_for(size_t input) const;
  static void add_option(const command::Argument& argument, RecordedJob& job);
  void add_includes(size_t input, RecordedJob& job) const;

  std::span<char* const> words_;
  std::vector<command::Argument> arguments_;
  command::Command command_;
  std::optional<command::Stop> stop_;
  std::vector<Source> sources_;  ///< One for each input of the command.
};

}  // namespace glslx::benchmark
