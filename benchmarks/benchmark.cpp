// Measures glslang-ext beside upstream glslang on a list of compile jobs.

#include <getopt.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <thread>

#include "StandAlone/text.h"
#include "api/whole_number.h"
#include "benchmarks/growth.h"
#include "benchmarks/job_list.h"
#include "benchmarks/kernels.h"
#include "benchmarks/measure.h"
#include "benchmarks/record/recorder.h"
#include "benchmarks/statistics.h"

namespace glslx::benchmark {
namespace {

constexpr const char* kUsage = R"(usage: benchmark [--no-opt] [--sample N] [--only cold|first|warm|passes|threads] JOBS
       benchmark --only kernels|growth
       benchmark --record JOBS -- COMMAND [ARGUMENT...]

JOBS has one job a line: the arguments of glslc or glslangValidator, quoted as for a shell, without -o.
  --no-opt    drop -O and -Os from the cold runs too
  --sample N  measure N jobs, spread evenly over the list
  --only      cold: one process a job, and one --batch
              first: a library's first compile in a process
              warm: a library that has compiled before
              passes: the optimisers alone, on the jobs that ask for one
              threads: warm, on one thread and on all cores
              kernels: optimised and emulated code on lavapipe
              growth: the cost of ten times the input
  --record    run COMMAND, such as a build, and add its compiles to JOBS
)";

struct Settings {
  std::string jobs;
  size_t sample_size = SIZE_MAX;
  bool optimise = true;
  std::string only;
  std::vector<std::string> recorded_command;

  bool wants(std::string_view part) const { return only.empty() || only == part; }
};

std::optional<Settings> parse_settings(int argc, char** argv) {
  constexpr std::array<option, 4> kOptions = {{{"no-opt", no_argument, nullptr, 'n'},
                                               {"sample", required_argument, nullptr, 's'},
                                               {"only", required_argument, nullptr, 'o'}}};
  Settings settings;
  if (argc > 4 && argv[1] == std::string_view("--record") && argv[3] == std::string_view("--")) {
    settings.jobs = argv[2];
    settings.recorded_command.assign(argv + 4, argv + argc);
    return settings;
  }
  for (int code = 0; (code = getopt_long(argc, argv, "", kOptions.data(), nullptr)) != -1;) {
    const std::string_view value = optarg ? optarg : "";
    if (code == 'n') {
      settings.optimise = false;
    } else if (code == 's') {
      settings.sample_size = glslang_ext::whole_number<size_t>(value).value_or(0);
      if (settings.sample_size == 0) return std::nullopt;
    } else if (code == 'o' && command::is_one_of(value, "cold first growth kernels passes threads warm ")) {
      settings.only = value;
    } else {
      return std::nullopt;
    }
  }
  if (command::is_one_of(settings.only, "growth kernels "))
    return optind == argc ? std::optional(settings) : std::nullopt;
  if (optind != argc - 1) return std::nullopt;
  settings.jobs = argv[optind];
  return settings;
}

using Measure = Cost (*)(const Job&, Side);

/// The jobs that both sides compiled, with their costs.
struct Results {
  std::vector<Job> jobs;
  std::vector<Cost> ours;
  std::vector<Cost> upstream;
};

std::optional<Cost> measure_or_report(Measure measure, const Job& job, Side side) {
  try {
    return measure(job, side);
  } catch (const std::runtime_error& error) {
    std::printf("line %zu fails with %s: %s\n", job.line, side == Side::Ours ? "glslang-ext" : "upstream",
                error.what());
    return std::nullopt;
  }
}

/// The sides take turns, so that a change in the machine's load falls on both alike.
Results measure_all(Measure measure, const std::vector<Job>& jobs) {
  Results results;
  for (const Job& job : jobs) {
    const std::optional<Cost> ours = measure_or_report(measure, job, Side::Ours);
    const std::optional<Cost> upstream = measure_or_report(measure, job, Side::Upstream);
    if (!ours || !upstream) continue;
    results.jobs.push_back(job);
    results.ours.push_back(*ours);
    results.upstream.push_back(*upstream);
  }
  return results;
}

using Statistic = double (*)(const std::vector<double>&);

void print_row(const char* label, const Results& results, double Cost::*field, Statistic statistic) {
  if (results.jobs.empty()) return;
  const double ours = statistic(values_of(results.ours, field));
  const double upstream = statistic(values_of(results.upstream, field));
  std::printf("  %-26s %11.2f %9.2f %6.1fx\n", label, ours, upstream, upstream / ours);
}

void print_times(const char* title, const Results& results, size_t job_count, bool optimise) {
  std::printf("%s, %zu of %zu jobs, %s\n", title, results.jobs.size(), job_count,
              optimise ? "flags as given" : "no optimiser");
  if (!results.jobs.empty()) std::printf("  %-26s %11s %9s %7s\n", "", "glslang-ext", "upstream", "ratio");
  print_row("CPU ms a job, mean", results, &Cost::cpu_ms, mean);
  print_row("CPU ms a job, median", results, &Cost::cpu_ms, median);
  print_row("CPU ms, slowest job", results, &Cost::cpu_ms, largest);
}

void print_sizes(const Results& results) {
  std::vector<double> logarithms;
  for (size_t i = 0; i < results.jobs.size(); ++i) {
    if (asks_for_optimiser(results.jobs[i]))
      logarithms.push_back(std::log(results.ours[i].module_bytes / results.upstream[i].module_bytes));
  }
  if (logarithms.empty()) return;
  std::printf("  Size of %zu optimised modules, geometric mean: %.3f of upstream's\n", logarithms.size(),
              std::exp(mean(logarithms)));
}

void print_batch_and_floor(const Results& results) {
  const auto is_glslc = [](const Job& job) { return job.command_name == command::CommandName::Glslc; };
  if (results.jobs.empty()) return;
  if (std::ranges::all_of(results.jobs, is_glslc)) {
    const double ours = measure_batch(results.jobs).cpu_ms / static_cast<double>(results.jobs.size());
    const double upstream = mean(values_of(results.upstream, &Cost::cpu_ms));
    std::printf("  %-26s %11.2f %9.2f %6.1fx\n", "CPU ms a job, --batch", ours, upstream, upstream / ours);
  }
  std::vector<Cost> floors(50);
  std::ranges::generate(floors, measure_floor);
  std::printf("  %-26s %11.2f\n", "CPU ms, empty program", mean(values_of(floors, &Cost::cpu_ms)));
}

bool run_cold(const std::vector<Job>& jobs, bool optimise) {
  const Results results = measure_all(measure_cold, optimise ? jobs : without_optimiser(jobs));
  print_times("Cold", results, jobs.size(), optimise);
  print_row("Peak MB, median", results, &Cost::peak_mb, median);
  print_row("Peak MB, largest job", results, &Cost::peak_mb, largest);
  print_batch_and_floor(results);
  print_sizes(results);
  return results.jobs.size() == jobs.size();
}

bool run_library(const char* title, Measure measure, const std::vector<Job>& jobs, size_t job_count) {
  const Results results = measure_all(measure, jobs);
  print_times(title, results, job_count, false);
  return results.jobs.size() == job_count;
}

bool run_passes(std::vector<Job> jobs) {
  std::erase_if(jobs, [](const Job& job) { return !asks_for_optimiser(job); });
  const Results results = measure_all(measure_optimiser, without_optimiser(jobs));
  print_times("Passes", results, jobs.size(), true);
  return results.jobs.size() == jobs.size();
}

/// Jobs a second, one for each round.
struct Rates {
  std::vector<double> one_thread;
  std::vector<double> all_cores;
};

Rates measure_rates(const std::vector<Job>& jobs, Side side, unsigned core_count) {
  constexpr int kRateRounds = 7;
  Rates rates;
  for (int round = 0; round < kRateRounds; ++round) {
    rates.one_thread.push_back(measure_rate(jobs, side, 1));
    rates.all_cores.push_back(measure_rate(jobs, side, core_count));
  }
  return rates;
}

bool run_threads(const std::vector<Job>& jobs, size_t job_count) {
  std::printf("Threads, %zu of %zu jobs, no optimiser\n", jobs.size(), job_count);
  if (jobs.empty()) return false;
  std::printf("  %-26s %11s %9s %7s\n", "", "glslang-ext", "upstream", "ratio");
  const unsigned core_count = std::max(1U, std::thread::hardware_concurrency());
  const Rates ours = measure_rates(jobs, Side::Ours, core_count);
  const Rates upstream = measure_rates(jobs, Side::Upstream, core_count);
  for (const auto& [count, field] : {std::pair(1U, &Rates::one_thread), {core_count, &Rates::all_cores}}) {
    std::printf("  Jobs a second, threads: %-2u %11.0f %9.0f %6.1fx\n", count, median(ours.*field),
                median(upstream.*field), median(ours.*field) / median(upstream.*field));
  }
  std::printf("  %-26s %11.2f %9.2f\n", "Gain", median_ratio(ours.all_cores, ours.one_thread),
              median_ratio(upstream.all_cores, upstream.one_thread));
  return jobs.size() == job_count;
}

bool run(const Settings& settings) {
  if (settings.only == "kernels") return run_kernels();
  if (settings.only == "growth") return run_growth(), true;
  const std::vector<Job> jobs = sample(read_jobs(settings.jobs), settings.sample_size);
  bool passed = !settings.wants("cold") || run_cold(jobs, settings.optimise);
  if (settings.wants("first")) passed &= run_library("First", measure_first, without_optimiser(jobs), jobs.size());
  if (settings.wants("passes") && settings.optimise) passed &= run_passes(jobs);
  if (!settings.wants("warm") && !settings.wants("threads")) return passed;

  // This pass is not counted: in it upstream builds its tables, once for each language version and target.
  const std::vector<Job> compiled = measure_all(measure_warm, without_optimiser(jobs)).jobs;
  if (settings.wants("warm")) passed &= run_library("Warm", measure_warm, compiled, jobs.size());
  if (settings.wants("threads")) passed &= run_threads(compiled, jobs.size());
  return passed;
}

}  // namespace
}  // namespace glslx::benchmark

int main(int argc, char** argv) {
  const auto settings = glslx::benchmark::parse_settings(argc, argv);
  if (!settings) {
    std::fputs(glslx::benchmark::kUsage, stderr);
    return 2;
  }
  try {
    if (!settings->recorded_command.empty())
      return glslx::benchmark::record(settings->jobs, settings->recorded_command);
    return glslx::benchmark::run(*settings) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "benchmark: %s\n", error.what());
    return 1;
  }
}
