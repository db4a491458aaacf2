// Measures glslang-ext beside upstream glslang on a list of compile jobs.

#include <getopt.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "benchmarks/job_list.h"
#include "benchmarks/measure.h"

namespace glslx::benchmark {
namespace {

constexpr const char* kUsage = R"(usage: benchmark [--no-opt] [--sample N] [--only cold|warm] JOBS

JOBS has one job a line: the arguments of glslc or glslangValidator, quoted as for a shell, without -o.
  --no-opt    drop -O and -Os from the cold runs too; the warm ones never optimise
  --sample N  measure N jobs, spread evenly over the list
  --only      cold: one process a job; warm: both libraries in this process
)";

struct Settings {
  std::string jobs;
  size_t sample_size = SIZE_MAX;
  bool optimise = true;
  bool cold = true;
  bool warm = true;
};

std::optional<Settings> parse_settings(int argc, char** argv) {
  constexpr std::array<option, 4> kOptions = {{{"no-opt", no_argument, nullptr, 'n'},
                                               {"sample", required_argument, nullptr, 's'},
                                               {"only", required_argument, nullptr, 'o'}}};
  Settings settings;
  for (int code = 0; (code = getopt_long(argc, argv, "", kOptions.data(), nullptr)) != -1;) {
    const std::string_view value = optarg ? optarg : "";
    if (code == 'n') {
      settings.optimise = false;
    } else if (code == 's') {
      const auto [end, error] = std::from_chars(value.begin(), value.end(), settings.sample_size);
      if (error != std::errc() || end != value.end() || settings.sample_size == 0) return std::nullopt;
    } else if (code == 'o' && (value == "cold" || value == "warm")) {
      settings.cold = value == "cold";
      settings.warm = value == "warm";
    } else {
      return std::nullopt;
    }
  }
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

using Statistic = double (*)(const std::vector<double>& sorted);

double mean(const std::vector<double>& sorted) {
  return std::accumulate(sorted.begin(), sorted.end(), 0.0) / static_cast<double>(sorted.size());
}
double median(const std::vector<double>& sorted) {
  return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}
double largest(const std::vector<double>& sorted) { return sorted.back(); }

double summarise(const std::vector<Cost>& costs, double Cost::*field, Statistic statistic) {
  std::vector<double> values(costs.size());
  std::transform(costs.begin(), costs.end(), values.begin(), [=](const Cost& cost) { return cost.*field; });
  std::sort(values.begin(), values.end());
  return statistic(values);
}

void print_row(const char* label, const Results& results, double Cost::*field, Statistic statistic) {
  if (results.jobs.empty()) return;
  const double ours = summarise(results.ours, field, statistic);
  const double upstream = summarise(results.upstream, field, statistic);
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

bool run_cold(const std::vector<Job>& jobs, bool optimise) {
  const Results results = measure_all(measure_cold, optimise ? jobs : without_optimiser(jobs));
  print_times("Cold", results, jobs.size(), optimise);
  print_row("Peak MB, median", results, &Cost::peak_mb, median);
  print_row("Peak MB, largest job", results, &Cost::peak_mb, largest);
  return results.jobs.size() == jobs.size();
}

bool run_warm(const std::vector<Job>& jobs) {
  // The first pass is not counted: in it upstream builds its tables, once for each language version and target.
  const Results first_pass = measure_all(measure_warm, without_optimiser(jobs));
  const Results results = measure_all(measure_warm, first_pass.jobs);
  print_times("Warm", results, jobs.size(), false);
  return results.jobs.size() == jobs.size();
}

bool run(const Settings& settings) {
  const std::vector<Job> jobs = sample(read_jobs(settings.jobs), settings.sample_size);
  const bool cold_passed = !settings.cold || run_cold(jobs, settings.optimise);
  const bool warm_passed = !settings.warm || run_warm(jobs);
  return cold_passed && warm_passed;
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
    return glslx::benchmark::run(*settings) ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "benchmark: %s\n", error.what());
    return 1;
  }
}
