#pragma once

#include <optional>
#include <string>
#include <vector>

#include "StandAlone/command.h"
#include "StandAlone/files.h"

namespace glslx::command {

/// A failure of the command and not of the shader.
struct Fault {
  std::string name;  ///< As `Diagnostic::name`.
  std::string message;
};

/// Everything that came of one input. Nothing has been written or printed yet.
struct Job {
  std::string name;  ///< What messages call the input.
  std::vector<glslang_ext::Diagnostic> diagnostics;
  std::optional<Fault> fault;
  std::optional<std::string> unsupported;  ///< The thing that only upstream can do.
  std::vector<OutputFile> outputs;         ///< Empty after any failure.
  std::vector<FileIdentity> sources;
  std::optional<UsedStream> stream;
  int status = 0;
};

Job run_job(const Command& command, const Input& input);

}  // namespace glslx::command
