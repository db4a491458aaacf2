#include "benchmarks/measure.h"

#include <ctime>
#include <sstream>
#include <stdexcept>

#include "gtests/support/files.h"
#include "gtests/support/library_job.h"
#include "gtests/support/process.h"
#include "gtests/support/upstream.h"

namespace glslx::benchmark {
namespace {

std::vector<std::string> program_for(command::Dialect dialect, Side side) {
  const bool is_glslc = dialect == command::Dialect::Glslc;
  if (side == Side::Upstream) return {is_glslc ? UPSTREAM_GLSLC : UPSTREAM_GLSLANG};
  return {is_glslc ? OUR_GLSLC : OUR_GLSLANG, "--no-fallback"};
}

double process_cpu_ms() {
  timespec now{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

void compile_or_throw(const test::LibraryJob& job, test::Compiler compiler) {
  const glslang_ext::Result result = job.compile(compiler);
  if (result.status != glslang_ext::Status::Success) {
    throw std::runtime_error(format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslc));
  }
}

}  // namespace

Cost measure_cold(const Job& job, Side side) {
  const test::TempDir folder;
  const std::filesystem::path output = folder / "out.spv";
  std::vector<std::string> command = program_for(job.dialect, side);
  command.insert(command.begin(), MEASURE_PROCESS);
  command.insert(command.end(), job.arguments.begin(), job.arguments.end());
  command.insert(command.end(), {"-o", output});

  const test::ProcessResult result = test::run_process(command);
  if (result.status != 0 || !std::filesystem::exists(output)) throw std::runtime_error("no module\n" + result.err);
  double microseconds = 0;
  double kilobytes = 0;
  std::istringstream(result.out) >> microseconds >> kilobytes;
  return {microseconds / 1000, kilobytes / 1024};
}

Cost measure_warm(const Job& job, Side side) {
  const test::LibraryJob call(job.dialect, job.arguments);
  const double start = process_cpu_ms();
  compile_or_throw(call, side == Side::Ours ? glslang_ext::compile : test::upstream_compile);
  return {.cpu_ms = process_cpu_ms() - start};
}

}  // namespace glslx::benchmark
