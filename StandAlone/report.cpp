#include "StandAlone/report.h"

#include "StandAlone/arguments.h"
#include "StandAlone/json_report.h"
#include "StandAlone/system/system.h"
#include "api/printable.h"

namespace glslx::command {
namespace {

using glslang_ext::MessageStyle;
using glslang_ext::printable_lines;
using glslang_ext::Severity;

size_t count_diagnostics(std::span<const Job> jobs, Severity severity) {
  size_t count = 0;
  for (const Job& job : jobs) {
    for (const glslang_ext::Diagnostic& diagnostic : job.diagnostics) count += diagnostic.severity == severity ? 1 : 0;
  }
  return count;
}

std::string counted(size_t count, std::string_view noun) {
  return std::to_string(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string closing_line(CommandName name, size_t warnings, size_t errors) {
  if (name == CommandName::Glslang) {
    if (errors == 0) return {};
    return std::string("ERROR: ").append(std::to_string(errors)).append(" compilation errors.  No code generated.\n");
  }
  std::string line;
  if (warnings > 0) line += counted(warnings, "warning");
  if (warnings > 0 && errors > 0) line += " and ";
  if (errors > 0) line += counted(errors, "error");
  return line.empty() ? line : line + " generated.\n";
}

std::string error_line(CommandName name, std::string_view message) {
  const char* label = name == CommandName::Glslc ? ": error: " : ": Error: ";
  return std::string(program_name(name)).append(label).append(printable_lines(message)).append("\n");
}

std::string choice_line(CommandName name, const Job& job) {
  if (job.matrix_target == glslang_ext::MatrixTarget::AsWritten) return {};
  return std::string(program_name(name))
      .append(": " + printable_lines(job.name) + ": chose --matrix-dialect=")
      .append(name_of(job.matrix_target))
      .append("\n");
}

MessageStyle style_of(const Command& command) {
  if (command.name == CommandName::Glslc) return MessageStyle::Glslc;
  return command.prints_columns ? MessageStyle::GlslangWithColumn : MessageStyle::Glslang;
}

std::vector<glslang_ext::Diagnostic> with_absolute_paths(std::vector<glslang_ext::Diagnostic> diagnostics) {
  // Standard input, the preamble and a name from `#line` need not be files.
  const auto complete = [](std::string& file) {
    if (os::identify(file)) file = os::absolute_path(file);
  };
  for (glslang_ext::Diagnostic& diagnostic : diagnostics) {
    complete(diagnostic.location.file);
    for (glslang_ext::Note& note : diagnostic.notes) complete(note.location.file);
  }
  return diagnostics;
}

}  // namespace

std::string_view program_name(CommandName name) { return name == CommandName::Glslc ? "glslc" : "glslangValidator"; }

void report_error(CommandName name, std::string_view message) { print(Stream::Error, error_line(name, message)); }

void report_jobs(const Command& command, std::span<const Job> jobs) {
  if (command.json_diagnostics) {
    print(Stream::Error, json_report(jobs));
    return;
  }

  // One write keeps the lines together when a build runs many compiles on one terminal.
  std::string text;
  for (const Job& job : jobs) {
    if (command.print_file_name && !job.sources.empty()) text.append(printable_lines(job.name)).append("\n");
    if (command.print_diagnostics && !job.diagnostics.empty()) {
      text += glslang_ext::format_diagnostics(
          command.prints_absolute_paths ? with_absolute_paths(job.diagnostics) : job.diagnostics, style_of(command),
          wants_colour());
    }
    if (command.options.matrices.target == glslang_ext::MatrixTarget::Auto && job.status == 0 &&
        command.print_diagnostics) {
      text += choice_line(command.name, job);
      text += glslang_ext::format_notes(job.matrix_notes, style_of(command), wants_colour());
    }
    if (job.fault) text += error_line(command.name, job.fault->message);
  }
  const size_t errors = count_diagnostics(jobs, Severity::Error);
  if (command.print_diagnostics) text += closing_line(command.name, count_diagnostics(jobs, Severity::Warning), errors);
  print(Stream::Error, text);

  if (errors > 0 && command.name == CommandName::Glslang && command.product == Product::Module) {
    print(Stream::Output, "SPIR-V is not generated for failed compile or link\n");
  }
}

}  // namespace glslx::command
