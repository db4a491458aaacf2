#include "StandAlone/batch.h"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <set>
#include <utility>

#include "StandAlone/arguments.h"
#include "StandAlone/job.h"
#include "StandAlone/job_list.h"
#include "StandAlone/out_of_memory.h"
#include "StandAlone/report.h"
#include "StandAlone/tools.h"
#include "api/parallel.h"
#include "api/printable.h"
#include "glslang-ext/base/outside_text.h"

namespace glslx::command {
namespace {

struct BatchRequest {
  std::string list;
  unsigned thread_count = 0;
  std::vector<char*> common;  ///< The program's name, then the arguments that each job gets before its own.
};

std::optional<Stop> parse_batch_arguments(std::span<const Argument> arguments, BatchRequest& request) {
  for (const Argument& argument : arguments) {
    if (argument.does(BatchAction::JobList)) {
      request.list = argument.value;
      if (request.list.empty()) return Stop{Stop::Kind::UsageError, "--batch needs a job list"};
    } else if (argument.does(BatchAction::ThreadCount)) {
      request.thread_count = parse_count(argument.value).value_or(0);
      if (request.thread_count == 0) return Stop{Stop::Kind::UsageError, "-j needs a number above 0"};
    } else {
      request.common.insert(request.common.end(), argument.words.begin(), argument.words.end());
    }
  }
  return std::nullopt;
}

/// One line of the list, from its arguments to its results.
struct BatchEntry {
  JobLine line;
  std::vector<char*> argv;  ///< It ends in a null.
  Command command;
  std::optional<Stop> stop;
  std::vector<Job> jobs;
  bool ran_out_of_memory = false;
  bool is_done = false;
};

/// Compiles in any order, but writes and reports in that of the list, as single runs would.
class BatchRunner {
 public:
  BatchRunner(const BatchRequest& request, std::vector<JobLine> lines) : request_(request), entries_(lines.size()) {
    for (size_t index = 0; index < lines.size(); ++index) parse(std::move(lines[index]), entries_[index]);
  }

  bool needs_spirv_tools() const {
    return std::ranges::any_of(
        entries_, [](const BatchEntry& entry) { return !entry.stop && entry.command.needs_spirv_tools(); });
  }

  int run() {
    glslang_ext::for_each_in_parallel(entries_.size(), request_.thread_count, [&](size_t index) {
      BatchEntry& entry = entries_[index];
      if (!entry.stop) compile(entry);
      const std::lock_guard lock(mutex_);
      entry.is_done = true;
      for (; finished_ < entries_.size() && entries_[finished_].is_done; ++finished_) finish(entries_[finished_]);
      show_progress();
    });
    clear_progress();
    if (failures_ == 0) return 0;
    const bool is_json =
        std::ranges::any_of(entries_, [](const BatchEntry& entry) { return entry.command.json_diagnostics; });
    if (!is_json)
      report_error(CommandName::Glslc,
                   std::to_string(failures_) + " of " + std::to_string(entries_.size()) + " jobs failed");
    return kExitFailure;
  }

 private:
  void parse(JobLine line, BatchEntry& entry) {
    entry.line = std::move(line);
    entry.argv = request_.common;
    for (std::string& argument : entry.line.arguments) entry.argv.push_back(argument.data());
    entry.argv.push_back(nullptr);
    const std::vector<Argument> arguments =
        match_arguments(CommandName::Glslc, std::span(entry.argv).subspan(1, entry.argv.size() - 2));
    entry.stop = parse_arguments(CommandName::Glslc, arguments, entry.command);
    const auto reads_stream = [](const Input& input) { return input.path == kStandardStream; };
    if (std::ranges::any_of(entry.command.inputs, reads_stream))
      entry.stop = Stop{Stop::Kind::UsageError, "a job cannot read standard input"};
    for (const Input& input : entry.command.inputs) {
      if (outputs_.contains(input.path))
        entry.stop = Stop{Stop::Kind::UsageError, "a job cannot read the output of another"};
      outputs_.insert(input.output);
    }
    if (!entry.line.fault.empty()) entry.stop = Stop{Stop::Kind::UsageError, std::string(entry.line.fault)};
  }

  void compile(BatchEntry& entry) {
    entry.ran_out_of_memory = runs_out_of_memory([&] { entry.jobs = run_jobs(entry.command, &files_); }) ||
                              std::ranges::any_of(entry.jobs, &Job::ran_out_of_memory);
    if (entry.ran_out_of_memory) entry.jobs.clear();
  }

  void finish(BatchEntry& entry) {
    int status = kExitFailure;
    const bool is_handed_off = entry.stop && entry.stop->kind != Stop::Kind::UsageError;
    // The stacks of the other threads can leave too little memory even for writing a module.
    if (!is_handed_off && !entry.ran_out_of_memory)
      entry.ran_out_of_memory = runs_out_of_memory([&] { status = write_and_report(entry); }) && !entry.stop;
    entry.jobs.clear();
    if (is_handed_off || entry.ran_out_of_memory) {
      clear_progress();
      status = run_alone(entry.argv);
    }
    if (status == 0) return;
    ++failures_;
    // Variants of one shader give the same messages, so say which it was.
    if (!entry.stop && !entry.command.json_diagnostics)
      print_pieces({printable_list_, ":", std::to_string(entry.line.number), ": note: in this job\n"});
  }

  /// For when joining them would need memory that is not there.
  static void print_pieces(std::initializer_list<std::string_view> pieces) {
    for (const std::string_view piece : pieces) print(Stream::Error, piece);
  }

  int write_and_report(BatchEntry& entry) {
    if (entry.stop) {
      clear_progress();
      report_error(CommandName::Glslc,
                   request_.list + ":" + std::to_string(entry.line.number) + ": " + entry.stop->message);
      return kExitFailure;
    }
    const auto prints = [](const Job& job) {
      return !job.diagnostics.empty() || std::ranges::count(job.outputs, kStandardStream, &OutputFile::path) != 0;
    };
    if (std::ranges::any_of(entry.jobs, prints)) clear_progress();
    const int status = write_outputs(entry.jobs);
    if (status != 0 || entry.command.json_diagnostics || entry.command.options.matrices.device) clear_progress();
    report_jobs(entry.command, entry.jobs);
    return status;
  }

  /// A hand-off replaces the process, so such a job gets one of its own. So does one that ran out of memory, since the
  /// other jobs and the threads' stacks may be what used it up.
  int run_alone(const std::vector<char*>& argv) const {
    int status = 0;
    const int error = os::run_and_wait(own_path_, argv.data(), {}, status);
    if (error != 0) print_pieces({"glslc: error: cannot start a process for the job: ", std::strerror(error), "\n"});
    return error == 0 && status == 0 ? 0 : kExitFailure;
  }

  void show_progress() {
    if (!is_terminal_) return;
    std::array<char, 48> text{};
    std::snprintf(text.data(), text.size(), "\r[%zu/%zu]", finished_, entries_.size());
    print(Stream::Error, text.data());
    shows_progress_ = true;
  }
  void clear_progress() {
    if (std::exchange(shows_progress_, false)) print(Stream::Error, "\r\x1b[K");
  }

  const BatchRequest& request_;
  const std::string printable_list_ = glslang_ext::printable_lines(request_.list);
  const std::string own_path_ = os::own_path();
  std::vector<BatchEntry> entries_;
  std::set<std::string> outputs_;
  SharedFiles files_;
  std::mutex mutex_;
  size_t finished_ = 0;
  size_t failures_ = 0;
  const bool is_terminal_ = os::understands_escapes();
  bool shows_progress_ = false;
};

}  // namespace

bool asks_for_batch(std::span<const Argument> arguments) {
  return std::ranges::any_of(arguments, [](const Argument& argument) { return argument.does(BatchAction::JobList); });
}

std::optional<int> run_batch(char* program, std::span<const Argument> arguments) {
  const auto fail = [](const std::string& message) {
    report_error(CommandName::Glslc, message);
    return kExitFailure;
  };
  BatchRequest request;
  request.common.push_back(program);
  if (const std::optional<Stop> stop = parse_batch_arguments(arguments, request)) return fail(stop->message);
  const FileContents list = request.list == kStandardStream ? read_standard_input() : read_file(request.list);
  if (list.error != 0 || is_utf16(list.text)) {
    return fail("cannot read the job list " + quote(request.list) + ": " +
                (list.error != 0 ? std::strerror(list.error) : "it is UTF-16; save it as UTF-8"));
  }
  BatchRunner runner(request, split_job_list(list.text));
  if (!runner.needs_spirv_tools() || available_spirv_tools() != nullptr) return runner.run();
  const bool was_used_up = list.is_stream || request.list == kStandardStream;
  if (const int error = was_used_up ? replay_stream({request.list, list.text}) : 0; error != 0) {
    return fail("cannot read the job list " + quote(request.list) + " again: " + std::strerror(error));
  }
  return std::nullopt;
}

}  // namespace glslx::command
