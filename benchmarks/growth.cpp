#include "benchmarks/growth.h"

#include <cstdio>

#include "benchmarks/measure.h"
#include "benchmarks/statistics.h"
#include "gtests/support/files.h"
#include "gtests/support/text.h"

namespace glslx::benchmark {
namespace {

constexpr size_t kSmallCount = 1000;
constexpr int kGrowthRounds = 31;

/// Each text is repeated, with @ for its number and $ for the next.
struct Growing {
  const char* name;
  const char* global;
  const char* statement;
};
constexpr Growing kGrowing[] = {
    {"Functions", "int f@(int x) { int y = x * @; if (y > v[1]) y -= v[2]; return y; }\n", "sum = f@(sum);\n"},
    {"Statements", "", "int t@ = sum * v[@]; if (t@ > @) sum += t@; if (sum == $) break;\n"},
    {"Constants", "const ivec2 c@ = ivec2(@, $) * 3;\n", "v[@] = c@[sum];\n"},
    {"Macros", "#define M@(x) ((x) + @)\n", "sum ^= M@(sum);\n"}};

Job job_of(const Growing& kind, size_t count, const char* level, const test::TempDir& folder) {
  const std::string source = "#version 450\nlayout(binding = 0) buffer B { int v[]; };\n" +
                             test::numbered(kind.global, count) +
                             "void main() {\nint sum = v[0];\nwhile (sum != 0) {\n" +
                             test::numbered(kind.statement, count) + "}\nv[0] = sum;\n}\n";
  return {0, command::CommandName::Glslc, {folder.write(std::to_string(count) + ".comp", source), level}};
}

/// The sizes take turns, so that a change in the machine's load falls on both alike.
void print_growth(const Growing& kind, const char* level) {
  const test::TempDir folder;
  const Job small_job = job_of(kind, kSmallCount, level, folder);
  const Job large_job = job_of(kind, 10 * kSmallCount, level, folder);
  std::vector<Cost> small;
  std::vector<Cost> large;
  for (int round = 0; round < kGrowthRounds; ++round) {
    small.push_back(measure_cold(small_job, Side::Ours));
    large.push_back(measure_cold(large_job, Side::Ours));
  }
  std::printf("  %-12s %-3s", kind.name, level);
  for (double Cost::*field : {&Cost::cpu_ms, &Cost::peak_mb}) {
    const std::vector<double> from = values_of(small, field);
    const std::vector<double> to = values_of(large, field);
    std::printf(" %7.1f %7.1f %6.1fx", median(from), median(to), median_ratio(to, from));
  }
  std::printf("\n");
}

}  // namespace

void run_growth() {
  std::printf("Growth from %zu to %zu\n  %-16s %23s %23s\n", kSmallCount, 10 * kSmallCount, "", "CPU ms", "Peak MB");
  for (const Growing& kind : kGrowing) {
    for (const char* level : {"-O0", "-O"}) print_growth(kind, level);
  }
}

}  // namespace glslx::benchmark
