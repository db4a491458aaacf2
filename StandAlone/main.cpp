#include <algorithm>
#include <cstring>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "StandAlone/arguments.h"
#include "StandAlone/batch.h"
#include "StandAlone/hand_off.h"
#include "StandAlone/job.h"
#include "StandAlone/out_of_memory.h"
#include "StandAlone/report.h"
#include "StandAlone/text.h"
#include "StandAlone/tools.h"
#include "StandAlone/version.h"

namespace glslx::command {
namespace {

constexpr std::string_view kSibling = "glslang-ext-tools";

/// Every request that only upstream can serve ends here. It is reported as the last job's.
int finish_unsupported(const Command& command, const HandOff& hand_off, std::span<Job> jobs) {
  Job& job = jobs.back();
  job.fault = Fault{Fault::Kind::Unsupported, hand_off.run(job.unsupported.value_or(""), jobs)};
  report_jobs(command, jobs.last(1));
  return compile_failure(command.name);
}

int finish_without_compiling(const Command& command, const HandOff& hand_off, const Stop& stop) {
  const bool is_glslc = command.name == CommandName::Glslc;
  switch (stop.kind) {
    case Stop::Kind::Help:
      print(Stream::Output, is_glslc ? glslc_help() : glslang_help());
      return is_glslc ? 0 : kExitFailure;  // As the namesakes do.
    case Stop::Kind::Version: print(Stream::Output, version_text(command.name)); return 0;
    case Stop::Kind::VersionNumber: print(Stream::Output, std::string(followed_version(command.name)) + "\n"); return 0;
    case Stop::Kind::Listing: print(Stream::Output, stop.message); return 0;
    case Stop::Kind::UsageError:
      report_error(command.name, is_glslc ? stop.message : stop.message + " (use -h for usage)");
      return kExitFailure;
    case Stop::Kind::Unsupported: break;
  }
  std::vector<Job> jobs = survey_inputs(command);
  jobs.back().unsupported = stop.message;
  return finish_unsupported(command, hand_off, jobs);
}

/// Becomes the executable that has SPIRV-Tools. It is given this program's name, and so takes the same options.
int run_sibling(const Command& command, char* const* argv) {
  const std::string own_path = os::own_path();
  const std::string sibling = path_in(folder_of(own_path), kSibling).append(os::kProgramSuffix);
  exclude_from_hand_off(own_path);
  const char* reason = own_path.empty() ? "the system does not tell where this program is"
                                        : std::strerror(os::run_in_place(sibling, argv));
  report_error(command.name,
               "cannot run " + quote(sibling) + ", which optimises, validates and disassembles: " + reason);
  return kExitFailure;
}

int compile_inputs(const Command& command, const HandOff& hand_off) {
  std::vector<Job> jobs = run_jobs(command, nullptr);
  if (const auto unsupported = std::ranges::find_if(jobs, &Job::is_unsupported); unsupported != jobs.end()) {
    // The files belong together, so upstream gets them all.
    std::iter_swap(unsupported, jobs.end() - 1);
    return finish_unsupported(command, hand_off, jobs);
  }
  if (hand_off.is_verbose() && !command.json_diagnostics) {
    const std::string name(program_name(command.name));
    print(Stream::Error, name + ": compiling with " + own_version_line());
  }
  const int status = write_outputs(jobs);
  report_jobs(command, jobs);
  return status;
}

int run_as(CommandName name, std::span<char* const> argv) {
  Command command;
  command.name = name;
  const std::vector<Argument> arguments = match_arguments(command.name, argv.subspan(1));
  if (asks_for_batch(arguments)) {
    const std::optional<int> status = run_batch(argv.front(), arguments);
    return status ? *status : run_sibling(command, argv.data());
  }
  const std::optional<Stop> stop = parse_arguments(command.name, arguments, command);
  const HandOff hand_off(command.name, arguments);
  if (stop) return finish_without_compiling(command, hand_off, *stop);
  if (command.needs_spirv_tools() && available_spirv_tools() == nullptr) return run_sibling(command, argv.data());
  return compile_inputs(command, hand_off);
}

int run(std::span<char* const> argv) {
  if (argv.empty()) return kExitFailure;
  const bool is_glslc = comparable_name_of(argv.front()).find("glslc") != std::string_view::npos;
  const CommandName name = is_glslc ? CommandName::Glslc : CommandName::Glslang;
  int status = compile_failure(name);
  if (runs_out_of_memory([&] { status = run_as(name, argv); })) {
    print(Stream::Error, is_glslc ? "glslc: error: out of memory\n" : "glslangValidator: Error: out of memory\n");
  }
  return status;
}

}  // namespace
}  // namespace glslx::command

int GLSLX_MAIN(int argc, glslx::command::os::NativeChar** argv) {
  return glslx::command::run(glslx::command::os::start(argc, argv));
}
