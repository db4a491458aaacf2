#include "gtests/support/library_job.h"

#include <stdexcept>

#include "StandAlone/arguments.h"
#include "StandAlone/includer.h"
#include "glslang-ext/base/stage.h"
#include "gtests/support/files.h"

namespace glslx::test {

LibraryJob::LibraryJob(command::CommandName name, std::vector<std::string> arguments) {
  // Without an output, glslc would ask to link.
  arguments.insert(arguments.end(), {"-o", "unused.spv"});
  std::vector<char*> pointers(arguments.size());
  for (size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();

  if (const auto stop = command::parse_arguments(name, command::match_arguments(name, pointers), command_)) {
    throw std::runtime_error("not a compile job: " + stop->message);
  }
  if (command_.inputs.size() != 1) throw std::runtime_error("a job needs exactly one shader");
  text_ = read_file(command_.inputs[0].path);
}

LibraryJob LibraryJob::with_text(std::string text) const {
  LibraryJob job = *this;
  job.text_ = std::move(text);
  return job;
}

LibraryJob LibraryJob::with_matrices_as_written() const {
  LibraryJob job = *this;
  job.command_.options.matrices = {};
  return job;
}

LibraryJob LibraryJob::unoptimised() const {
  LibraryJob job = *this;
  job.command_.options.optimisation = glslang_ext::Optimisation::None;
  return job;
}

glslang_ext::Result LibraryJob::compile(CompileFunction compiler) const {
  glslang_ext::Options options = command_.options;
  options.include = command::Includer(command_);
  options.stage = static_cast<glslang_ext::Stage>(command_.inputs[0].stage.value_or(Stage::Compute));
  return compiler({{command_.inputs[0].path, text_}}, options);
}

}  // namespace glslx::test
