#pragma once

#include <string>
#include <utility>
#include <vector>

#include "StandAlone/command.h"
#include "StandAlone/includer.h"
#include "StandAlone/job.h"
#include "StandAlone/shared_files.h"
#include "glslang_ext/spirv_tools.h"

namespace glslx::command {

/// The steps from one input to its job. Each that returns false has put the reason in the job.
class JobRunner {
 public:
  /// `shared` may be null.
  JobRunner(const Command& command, const Input& input, SharedFiles* shared);
  JobRunner(const JobRunner&) = delete;
  JobRunner& operator=(const JobRunner&) = delete;

  /// All the steps, for an input that is compiled alone.
  Job run();

  bool read_source();
  /// They live as long as this object.
  std::vector<glslang_ext::Source> sources() const { return {{job_.name, text_}}; }
  /// Takes what the library made of the input, and runs SPIRV-Tools on it as far as the command asks.
  bool accept(glslang_ext::Result result);
  /// The contents of the output file.
  std::string take_product();
  std::string take_assembly() { return std::move(assembly_); }
  /// Sets `Job::may_have_matrices`.
  void look_for_matrices();

  const Input& input() const { return input_; }
  const std::vector<uint32_t>& words() const { return result_.words; }
  Job& job() { return job_; }

 private:
  bool fail(int status, Fault::Kind kind, std::string message);
  bool fail_for_memory();
  bool makes_module() const { return command_.product == Product::Module || command_.product == Product::Assembly; }
  glslang_ext::Result translate();
  bool check_stage();
  bool take_verdict();
  bool apply_spirv_tools();
  bool check(const char* step, const glslang_ext::spirv_tools::Outcome& outcome);
  std::string own_rule() const;
  void collect_outputs();

  const Command& command_;
  const Input& input_;
  SharedFiles* shared_;
  Includer includer_;
  glslang_ext::Options options_;
  std::string text_;
  glslang_ext::Result result_;
  std::string assembly_;
  Job job_;
};

}  // namespace glslx::command
