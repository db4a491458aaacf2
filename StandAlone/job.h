#pragma once

#include <optional>
#include <string>
#include <vector>

#include "StandAlone/command.h"
#include "StandAlone/fault.h"
#include "StandAlone/shared_files.h"

namespace glslx::command {

/// Everything that came of one input. Nothing has been written or printed yet.
struct Job {
  std::string name;  ///< What messages call the input.
  std::vector<glslang_ext::Diagnostic> diagnostics;
  std::optional<Fault> fault;
  std::optional<std::string> unsupported;  ///< The thing that only upstream can do.
  std::vector<OutputFile> outputs;         ///< Empty after any failure.
  std::vector<FileIdentity> sources;
  std::optional<UsedStream> stream;
  glslang_ext::MatrixTarget matrix_target = glslang_ext::MatrixTarget::AsWritten;
  std::vector<glslang_ext::Note> matrix_notes;
  bool may_have_matrices = false;  ///< Sought only before a hand-off, and only if there is a matrix option.
  int status = 0;

  bool is_unsupported() const { return unsupported.has_value(); }
  bool ran_out_of_memory() const { return fault && fault->kind == Fault::Kind::OutOfMemory; }
};

/// One job for each of a command's inputs. `shared` may be null.
std::vector<Job> run_jobs(const Command& command, SharedFiles* shared);

/// For a command whose arguments only upstream can obey: the jobs that a hand-off must know of. There is at least one.
std::vector<Job> survey_inputs(const Command& command);

/// Writes their outputs, and gives the command's exit status.
int write_outputs(std::span<Job> jobs);

}  // namespace glslx::command
