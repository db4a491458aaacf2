#include "benchmarks/measure.h"

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <ctime>
#include <iomanip>
#include <sstream>
#include <stdexcept>
#include <thread>

#include "SPIRV/module/reader.h"
#include "SPIRV/module/writer.h"
#include "SPIRV/passes/pipeline.h"
#include "glslang_ext/spirv_tools.h"
#include "gtests/support/files.h"
#include "gtests/support/library_job.h"
#include "gtests/support/process.h"
#include "gtests/support/upstream.h"

namespace glslx::benchmark {
namespace {

std::vector<std::string> program_for(command::CommandName name, Side side) {
  const bool is_glslc = name == command::CommandName::Glslc;
  if (side == Side::Upstream) return {is_glslc ? UPSTREAM_GLSLC : UPSTREAM_GLSLANG};
  return {is_glslc ? OUR_GLSLC : OUR_GLSLANG, "--no-fallback"};
}

Cost measure_process(std::vector<std::string> command) {
  command.insert(command.begin(), MEASURE_PROCESS);
  const test::ProcessResult result = test::run_process(command);
  if (result.status != 0) throw std::runtime_error("no module\n" + result.err);
  double microseconds = 0;
  double kilobytes = 0;
  std::istringstream(result.out) >> microseconds >> kilobytes;
  return {microseconds / 1000, kilobytes / 1024};
}

void run_spirv_opt(glslang_ext::Result& result) {
  const auto outcome = glslang_ext::spirv_tools::optimise(result.words, {result.vulkan, result.spirv},
                                                          glslang_ext::spirv_tools::Goal::Performance);
  if (!outcome.ok) throw std::runtime_error(outcome.message);
}

glslang_ext::Result compile_with(const test::LibraryJob& job, Side side) {
  return job.compile(side == Side::Ours ? glslang_ext::compile : test::upstream_compile);
}

glslang_ext::Result compile_or_throw(const test::LibraryJob& job, Side side) {
  glslang_ext::Result result = compile_with(job, side);
  if (result.status != glslang_ext::Status::Success) {
    throw std::runtime_error(format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc));
  }
  return result;
}

}  // namespace

std::vector<double> values_of(const std::vector<Cost>& costs, double Cost::*field) {
  std::vector<double> values(costs.size());
  std::ranges::transform(costs, values.begin(), field);
  return values;
}

double process_cpu_ms() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

glslang_ext::Result compile_optimised(Side side, const std::vector<glslang_ext::Source>& sources,
                                      glslang_ext::Options options) {
  if (side == Side::Ours) {
    options.optimisation = glslang_ext::Optimisation::Speed;
    return glslang_ext::compile(sources, options);
  }
  glslang_ext::Result result = test::upstream_compile(sources, options);
  run_spirv_opt(result);
  return result;
}

Cost measure_floor() { return measure_process({EMPTY_PROGRAM}); }

Cost measure_cold(const Job& job, Side side) {
  const test::TempDir folder;
  const std::filesystem::path output = folder / "out.spv";
  std::vector<std::string> command = program_for(job.command_name, side);
  command.insert(command.end(), job.arguments.begin(), job.arguments.end());
  command.insert(command.end(), {"-o", output});
  Cost cost = measure_process(command);
  if (!std::filesystem::exists(output)) throw std::runtime_error("no module");
  cost.module_bytes = static_cast<double>(std::filesystem::file_size(output));
  return cost;
}

Cost measure_batch(const std::vector<Job>& jobs) {
  const test::TempDir folder;
  std::ostringstream list;
  for (const Job& job : jobs) {
    for (const std::string& argument : job.arguments) list << std::quoted(argument) << ' ';
    list << "-o " << folder / (std::to_string(job.line) + ".spv") << '\n';
  }
  return measure_process({OUR_GLSLC, "--no-fallback", "--batch", folder.write("jobs", list.str())});
}

Cost measure_optimiser(const Job& job, Side side) {
  glslang_ext::Result result = compile_or_throw(test::LibraryJob(job.command_name, job.arguments), side);
  // Each side starts and ends with words.
  const double start = process_cpu_ms();
  if (side == Side::Upstream) {
    run_spirv_opt(result);
  } else {
    spirv::Module module = spirv::read(result.words).module.value();
    optimise(module, spirv::Goal::Speed);
    result.words = write(module);
  }
  return {.cpu_ms = process_cpu_ms() - start};
}

Cost measure_warm(const Job& job, Side side) {
  const test::LibraryJob call(job.command_name, job.arguments);
  const double start = process_cpu_ms();
  compile_or_throw(call, side);
  return {.cpu_ms = process_cpu_ms() - start};
}

Cost measure_first(const Job& job, Side side) {
  const test::LibraryJob call(job.command_name, job.arguments);
  int ends[2] = {};
  if (pipe(ends) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  const pid_t child = fork();
  if (child == 0) {
    const double start = process_cpu_ms();
    const bool succeeded = compile_with(call, side).status == glslang_ext::Status::Success;
    const Cost cost{.cpu_ms = process_cpu_ms() - start};
    _exit(succeeded && write(ends[1], &cost, sizeof cost) > 0 ? 0 : 1);
  }
  close(ends[1]);
  Cost cost;
  const bool has_cost = read(ends[0], &cost, sizeof cost) > 0;
  close(ends[0]);
  waitpid(child, nullptr, 0);
  if (!has_cost) throw std::runtime_error("no module");
  return cost;
}

double measure_rate(const std::vector<Job>& jobs, Side side, unsigned thread_count) {
  std::vector<test::LibraryJob> calls;
  calls.reserve(jobs.size());
  for (const Job& job : jobs) calls.emplace_back(job.command_name, job.arguments);

  const auto start = std::chrono::steady_clock::now();
  std::atomic<size_t> next = 0;
  std::vector<std::thread> threads(thread_count);
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (size_t i = next++; i < calls.size(); i = next++) compile_with(calls[i], side);
    });
  }
  for (std::thread& thread : threads) thread.join();
  return static_cast<double>(calls.size()) /
         std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace glslx::benchmark
