#pragma once

#include <string>
#include <vector>

#include "StandAlone/command.h"
#include "glslang_ext/compile.h"

namespace glslx::test {

using CompileFunction = decltype(&glslang_ext::compile);

/// A command line as a call of a library, ours or upstream's. Arguments that do not name one shader to compile throw.
class LibraryJob {
 public:
  LibraryJob(command::CommandName name, std::vector<std::string> arguments);

  /// The shader has been read already; its includes are read in each call.
  glslang_ext::Result compile(CompileFunction compiler) const;

  const std::string& text() const { return text_; }

  /// The same job on another text.
  LibraryJob with_text(std::string text) const;

  /// The same job without the options that convert, emulate or check matrices, which upstream lacks.
  LibraryJob with_matrices_as_written() const;

  /// The same job without -O or -Os. Upstream's optimiser removes unused resources, and ours keeps them.
  LibraryJob unoptimised() const;

 private:
  command::Command command_;
  std::string text_;
};

}  // namespace glslx::test
